use super::elo::expected_score;
use super::{Hypothesis, Sample, Sprt};
use noughts::Mark;
use noughts::internal::Rng;

/// Wins, draws and losses, of which `distinct` of each kind differ.
fn rounded(results: [usize; 3], distinct: usize) -> [f64; 3] {
    let mut sample = Sample::new(false);
    for (kind, count) in results.into_iter().enumerate() {
        (0..count).for_each(|game| {
            sample.add_result(1, Mark::X, 2 - kind, (game % distinct * 3 + kind) as u64)
        });
    }
    let elo = sample.elo();
    [elo.low, elo.difference, elo.high].map(f64::round)
}

#[test]
fn without_draws_or_repeats_it_is_wilsons_interval() {
    // Wilson's interval for 75 of 100 is 0.657 to 0.825.
    assert_eq!(rounded([75, 0, 25], 999), [113.0, 191.0, 269.0]);
    assert_eq!(rounded([10, 0, 0], 999), [166.0, f64::INFINITY, f64::INFINITY]);
    assert_eq!(rounded([0, 0, 0], 999), [f64::NEG_INFINITY, 0.0, f64::INFINITY]);
}

#[test]
fn draws_narrow_the_interval_but_never_close_it() {
    let [decisive, mixed, drawn] =
        [[50, 0, 50], [25, 50, 25], [0, 100, 0]].map(|results| rounded(results, 999));
    assert!(decisive[2] > mixed[2] && mixed[2] > drawn[2] && drawn[2] > 0.0);
}

#[test]
fn repeated_games_are_no_evidence() {
    let [low, difference, high] = rounded([0, 20, 20], 1);
    assert!(low < -400.0 && difference == -191.0 && high > 100.0, "{low} {high}");
    assert!(rounded([0, 10_000, 0], 1)[2] > 200.0);
}

#[test]
fn repeats_do_not_cancel_the_evidence_of_other_games() {
    // It crashes in each game as X, or in one game of three, and is otherwise an even match.
    for period in [2, 3] {
        let (mut sample, mut rng) = (Sample::new(false), Rng::new(1));
        for number in 0..1000 {
            let side = Mark::BOTH[number % 2];
            match number % period {
                0 => sample.add_result(number + 1, side, 0, side as u64),
                _ => sample.add_result(number + 1, side, rng.pick(&[0, 2]), rng.next()),
            }
        }
        assert_eq!(Sprt { elo0: 0.0, elo1: 20.0 }.verdict(&sample), Some(Hypothesis::H0));
        assert!(sample.elo().high < -50.0);
    }
}

/// How two players' games vary: how often they are drawn, and how far an opening may favour X.
const CONDITIONS: [(f64, f64); 4] = [(0.0, 0.0), (0.5, 0.0), (0.1, 0.3), (0.7, 0.0)];

fn play_pair(sample: &mut Sample, elo: f64, (draws, bias): (f64, f64), rng: &mut Rng) {
    let favour = bias * (2.0 * rng.fraction() - 1.0);
    for (side, sign) in [(Mark::X, 1.0), (Mark::O, -1.0)] {
        let (wins, roll) = (expected_score(elo) + sign * favour - draws / 2.0, rng.fraction());
        let half_points = usize::from(roll < wins) + usize::from(roll < wins + draws);
        sample.add_result(sample.results().games() + 1, side, half_points, rng.next());
    }
}

#[test]
fn in_simulation_the_sequential_test_errs_about_one_time_in_twenty() {
    const TESTS: usize = 600;
    let (sprt, mut rng) = (Sprt { elo0: 0.0, elo1: 50.0 }, Rng::new(1));
    for (elo, wrong) in [(sprt.elo0, Hypothesis::H1), (sprt.elo1, Hypothesis::H0)] {
        for conditions in CONDITIONS {
            let mut verdict = || {
                let mut sample = Sample::new(conditions.1 > 0.0);
                loop {
                    play_pair(&mut sample, elo, conditions, &mut rng);
                    if let Some(verdict) = sprt.verdict(&sample) {
                        return verdict;
                    }
                }
            };
            let rate = (0..TESTS).filter(|_| verdict() == wrong).count() as f64 / TESTS as f64;
            println!("{elo} Elo, {conditions:?}: {rate:.3}");
            assert!((0.015..0.075).contains(&rate), "{elo} Elo, {conditions:?}: {rate}");
        }
    }
}

#[test]
fn in_simulation_the_interval_holds_the_truth_about_nineteen_times_in_twenty() {
    let mut rng = Rng::new(2);
    for conditions in CONDITIONS {
        let mut holds = || {
            let mut sample = Sample::new(conditions.1 > 0.0);
            (0..25).for_each(|_| play_pair(&mut sample, 60.0, conditions, &mut rng));
            (sample.elo().low..sample.elo().high).contains(&60.0)
        };
        let times = (0..1000).filter(|_| holds()).count();
        println!("{conditions:?}: {times} of 1000");
        assert!((930..990).contains(&times), "{conditions:?}: {times}");
    }
}
