#[path = "../support/mod.rs"]
mod support;

#[test]
fn smoke() {
    use six_twenties::formats::{export::Export, storage::Storage, store::*};
    let (_t, _) = support::Table::with_party();
    for f in ["backup.json","link.txt","played/backup.json","played/crash-export.json","played/unreadable.txt","played/hand-written-pack.json","played/pack-link.txt","played/rules-link.txt"] {
        let e = Export::read(&std::fs::read_to_string(format!("tests/fixtures/format-1/{f}")).unwrap());
        let e = e.unwrap_or_else(|e| panic!("{f} {e:?}"));
        assert_eq!(Export::read(&e.write()).unwrap(), e);
        if let Export::Backup(s) = &e { println!("{f} {} {:?}", s.campaign.characters.len(), s.campaign.log.entries().flat_map(|e| e.events()).filter(|e| matches!(e, six_twenties::engine::Event::Other{..})).collect::<Vec<_>>()); }
    }
    for f in ["tests/fixtures/format-1/local-storage.json","tests/fixtures/format-1/played/local-storage.json"] {
        let store = MemoryStore::holding(serde_json::from_str(&std::fs::read_to_string(f).unwrap()).unwrap());
        let before = store.used(); store.set_quota(Some(before + 100));
        let (s, _save) = Storage::open(Some(Box::new(store.clone())), 7);
        println!("{f} {before} -> {} {:?} {:?}", store.used(), s.status(), s.damage());
    }
}
