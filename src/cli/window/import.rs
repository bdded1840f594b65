//! `snake import`: merges an export into the saved data, shows what that would do, or takes it back.

use clap::ArgMatches;

use crate::app::environment::Environment;
use crate::app::store::{Export, Import, usual_storage};
use crate::cli::failure::{Failure, tell};
use crate::cli::headless::streams::file;
use crate::files::read_at_most;
use crate::words::text::counted;

pub(super) fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    let other = (!arguments.get_flag("undo"))
        .then(|| read_export(arguments))
        .transpose()?;
    let (storage, now_ms, mut remarks) =
        (usual_storage(), Environment::default().now_ms(), Vec::new());
    let own = Export::load(&*storage, &mut remarks).map_err(Failure::Unmet)?;
    remarks.iter().for_each(|remark| tell(remark));
    let Some(other) = other else {
        return own
            .undo_import(&*storage, now_ms)
            .map(|_| tell("the last import is undone"))
            .map_err(Failure::Unmet);
    };
    let (plan, with_settings) = (
        Import::plan(own, other, now_ms),
        arguments.get_flag("settings"),
    );
    if plan.outranked() > 0 {
        tell(&format!(
            "it moves {} of yours out of the ten best",
            counted(plan.outranked(), "run")
        ));
    }
    if plan.has_other_settings() && !with_settings {
        tell("its settings differ from yours; --settings takes them too");
    }
    match arguments.get_flag("preview") {
        true => tell(&format!(
            "it would add {}",
            plan.additions().as_deref().unwrap_or("nothing")
        )),
        false => tell(
            &plan
                .carry_out(&*storage, with_settings)
                .map_err(Failure::Unmet)?
                .1,
        ),
    }
    Ok(())
}

fn read_export(arguments: &ArgMatches) -> Result<Export, Failure> {
    let path = file(arguments);
    let bytes =
        read_at_most(path, Export::MAX_BYTES).map_err(|error| Failure::in_file(path, error))?;
    Export::read(&bytes).map_err(|error| Failure::in_file(path, error))
}
