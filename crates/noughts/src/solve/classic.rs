//! The classic game, which is searched in less time than the general prover takes to set up.

use super::query::{Prover, Query, Reply};
use crate::bits::Bits;
use crate::boards::ultimate::completing;
use crate::limits::{Meter, Stopped};
use crate::rules::small_board::FULL;
use crate::{Position, SmallBoard};

/// The centre, the corners, the edges.
const ORDER: [u16; 3] = [0o020, 0o505, 0o252];

pub(super) struct Classic;

impl Prover for Classic {
    fn ask(
        &mut self,
        position: &Position,
        query: Query,
        meter: &mut Meter,
    ) -> Result<Reply, Stopped> {
        let (mover, board) = (position.turn(), SmallBoard::at(0));
        let [mine, theirs] = [mover, mover.other()].map(|mark| position.pattern(mark, board));
        let is_attacking = query.attacker == mover;
        let plies = query.within.unwrap_or(usize::MAX).min(position.empty_count());
        let by = good_move(mine, theirs, is_attacking, plies, meter)?;
        Ok(Reply {
            attacker_wins: by.is_some() == is_attacking,
            by: by.map(|place| board.cell(place)),
        })
    }
}

/// A place by which the side to move gets its way within `plies`, which is at least 1.
fn good_move(
    mine: u16,
    theirs: u16,
    is_attacking: bool,
    plies: usize,
    meter: &mut Meter,
) -> Result<Option<usize>, Stopped> {
    meter.charge(1)?;
    let free = FULL & !(mine | theirs);
    let (wins, threats) = (completing(mine) & free, completing(theirs) & free);
    if wins.any() {
        return Ok(Some(wins.first()));
    }
    // **Hopeless attacks.** The attacker needs a line among its own cells and the free ones.
    if is_attacking && completing(mine | free) != FULL {
        return Ok(None);
    }
    // **Forced blocks.** Any other move loses at once.
    let moves = if threats.any() { threats.lowest() } else { free };
    for group in ORDER {
        for place in (moves & group).members() {
            let succeeds = match plies {
                1 => !is_attacking,
                _ => {
                    good_move(theirs, mine | 1 << place, !is_attacking, plies - 1, meter)?.is_none()
                }
            };
            if succeeds {
                return Ok(Some(place));
            }
        }
    }
    Ok(None)
}
