//! The native part of the Python package. It converts and calls, and has no rule of its own.

mod arena;
mod arguments;
mod arrays;
mod batch;
mod chart;
mod directions;
mod episode;
mod picture;
mod position;
mod thinking;
mod watch;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use pyo3::prelude::*;
    use std::{ffi::OsString, io::Write, process::ExitCode};

    #[pymodule_export]
    use crate::arena::{audit, contest, positions};
    #[pymodule_export]
    use crate::arguments::InputError;
    #[pymodule_export]
    use crate::arrays::{move_values, observe, shape};
    #[pymodule_export]
    use crate::batch::{Batch, check_opponent};
    #[pymodule_export]
    use crate::position::Position;
    #[pymodule_export]
    use crate::thinking::{Computer, analyse, solve, tree};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `noughts` command, and gives its exit status.
    #[pyfunction]
    fn main(py: Python, arguments: Vec<OsString>) -> Option<u8> {
        let code = py.detach(|| noughts_cli::main(arguments.into_iter()));
        std::io::stdout().flush().ok();
        (0..=u8::MAX).find(|&status| ExitCode::from(status) == code)
    }
}
