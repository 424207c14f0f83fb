//! What cannot be seen from outside: the bytes, and their limit.

use super::squeeze::{MOST_BYTES, squeeze, unsqueeze};
use serde_json::json;

/// Fails if the primer, the settings or a new PPMd would break old links.
#[test]
fn bytes_that_were_once_written_still_read() {
    let bytes = [
        0, 3, 112, 17, 1, 9, 203, 191, 99, 56, 245, 151, 164, 226, 159, 111, 239, 164, 0, 0,
    ];
    let written = json!({"id": 70_000, "name": "Aldo", "time": 60});
    assert_eq!(unsqueeze(&bytes), Some(written));
}

#[test]
fn text_past_the_limit_is_refused() {
    let read = |letters| unsqueeze(&squeeze(json!("a".repeat(letters))).unwrap());
    assert!(read(MOST_BYTES - 2).is_some());
    assert!(read(MOST_BYTES - 1).is_none());
}
