//! The quickest way across the map.

use super::group::Group;
use super::region::Region;
use crate::rules::hex::HexNumber;
use crate::rules::wilderness::{FORD, FULL_PACE, Wilderness};
use pathfinding::directed::astar::astar;

/// More than the crow flights along any route add up to, so that they only
/// decide between routes that are equally quick.
const EFFORT_WEIGHT: i64 = 1 << 27;

impl Region {
    /// The effort of going on to a neighbour. None if the group cannot enter it.
    pub fn crossing(
        &self,
        group: &Group,
        from: HexNumber,
        to: HexNumber,
        rules: &Wilderness,
    ) -> Option<i64> {
        let (here, there) = (self.hex(from), self.hex(to));
        let is_water = there.terrain.is_water();
        let follows_the_river = there.river && (here.river || here.terrain.is_water());
        let is_unhindered = group.aerial || (group.boat && (is_water || follows_the_river));
        let pace = if is_unhindered || is_water {
            FULL_PACE
        } else {
            rules.land(there.terrain).pace
        };
        let effort = rules.effort(pace);
        if group.aerial {
            Some(effort)
        } else if here.road && there.road {
            Some(rules.on_a_road(effort))
        } else if is_unhindered || group.boat || there.road {
            Some(effort)
        } else if is_water {
            None
        } else {
            Some(effort + if there.river && !here.river { FORD } else { 0 })
        }
    }

    /// The hexes after the group's own. Of equally quick ways, it is the straightest.
    pub fn route(
        &self,
        group: &Group,
        to: HexNumber,
        rules: &Wilderness,
    ) -> Option<Vec<HexNumber>> {
        let steps = |&from: &HexNumber| {
            let ahead = from
                .neighbours()
                .into_iter()
                .filter(|next| self.contains(*next));
            ahead.filter_map(move |next| {
                let effort = self.crossing(group, from, next, rules)?;
                Some((next, effort * EFFORT_WEIGHT + next.crow_flight(to)))
            })
        };
        let least = rules.on_a_road(rules.effort(FULL_PACE)) * EFFORT_WEIGHT;
        let (hexes, _) = astar(
            &group.hex,
            steps,
            |hex| hex.distance(to) * least,
            |hex| *hex == to,
        )?;
        Some(hexes[1..].to_vec())
    }
}
