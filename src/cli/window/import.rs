//! `snake import` merges an export into the saved data, shows what that would do, or takes it back.

use clap::ArgMatches;

use crate::app::environment::Environment;
use crate::app::store::{Export, Import, Storage, usual_storage};
use crate::cli::failure::{Failure, tell};
use crate::cli::headless::streams::{file, read_file};
use crate::words::text::counted;

pub(super) fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    if arguments.get_flag("undo") {
        undo()
    } else {
        import(arguments)
    }
}

fn import(arguments: &ArgMatches) -> Result<(), Failure> {
    let path = file(arguments);
    let bytes = read_file(path, Export::MAX_BYTES)?;
    let other = Export::read(&bytes).map_err(|error| Failure::in_file(path, error))?;
    let storage = usual_storage();
    let own = load_own_data(&*storage)?;
    let plan = Import::plan(own, other, Environment::default().now_ms());

    let with_settings = arguments.get_flag("settings");
    if plan.outranked() > 0 {
        let runs = counted(plan.outranked(), "run");
        tell(&format!("it moves {runs} of yours out of the ten best"));
    }
    if plan.has_other_settings() && !with_settings {
        tell("its settings differ from yours; --settings takes them too");
    }
    if arguments.get_flag("preview") {
        match plan.additions() {
            Some(additions) => tell(&format!("it would add {additions}")),
            None => tell("it would add nothing"),
        }
        return Ok(());
    }
    let outcome = plan.carry_out(&*storage, with_settings);
    let (_merged, message) = outcome.map_err(Failure::Unmet)?;
    tell(&message);
    Ok(())
}

fn undo() -> Result<(), Failure> {
    let storage = usual_storage();
    let own = load_own_data(&*storage)?;
    let now_ms = Environment::default().now_ms();
    own.undo_import(&*storage, now_ms).map_err(Failure::Unmet)?;
    tell("the last import is undone");
    Ok(())
}

fn load_own_data(storage: &dyn Storage) -> Result<Export, Failure> {
    let mut remarks = Vec::new();
    let own = Export::load(storage, &mut remarks).map_err(Failure::Unmet)?;
    for remark in &remarks {
        tell(remark);
    }
    Ok(own)
}
