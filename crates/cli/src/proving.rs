//! What `solve`, `analyse` and `review` share: their limits, a progress line, and a value's name.

use crate::output::progress_line;
use crate::signals::Interruption;
use noughts::Limits;
use noughts::internal::limits_until;
use noughts_app::native::parse_seconds;
use noughts_report::text::grouped;
use std::time::{Duration, Instant};

pub const QUIET_START: Duration = Duration::from_millis(500);
pub const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct ProofFlags {
    /// Stop after this long on a position or a game, with what has been proved
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub time: Option<Duration>,
    /// The most memory that the table may grow to, in MiB
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = clap::value_parser!(u32).range(..=1 << 20))]
    memory: u32,
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,
}

impl ProofFlags {
    /// In bytes.
    pub fn memory(&self) -> usize {
        usize::try_from(u64::from(self.memory) << 20).unwrap_or(usize::MAX)
    }

    /// The limits for a proof that starts now. On a terminal a long one shows its progress.
    pub fn limits<'a>(
        &self,
        usual_time: Option<Duration>,
        interruption: &'a Interruption,
    ) -> Limits<'a> {
        let (start, time) = (Instant::now(), self.time.or(usual_time));
        let (mut line, mut next_update) = (None, QUIET_START);
        let limits = limits_until(time.is_some(), move |progress| {
            let elapsed = start.elapsed();
            if elapsed >= next_update {
                next_update = elapsed + PROGRESS_INTERVAL;
                let text = format!(
                    "Proving: {} nodes in {} s. Ctrl-C stops.",
                    grouped(progress.work()),
                    elapsed.as_secs()
                );
                line.get_or_insert_with(progress_line).set_message(text);
            }
            interruption.status().is_some() || time.is_some_and(|time| elapsed >= time)
        });
        limits.memory(self.memory())
    }
}
