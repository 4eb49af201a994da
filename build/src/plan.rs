//! From files and targets to the entries of a bundle.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError};
use std::thread;

use kernarg_formats::{Bundle, Entry, Image, Kind, Target};
use kernarg_toolchain::{Built, Compiler, Goal, Outcome};

use crate::error::{Result, error};
use crate::job::{Job, Source, module_name};
use crate::{Build, Output, link};

/// Is told how many jobs are done, and how many there are.
type Progress<'a> = &'a (dyn Fn(usize, usize) + Sync);

pub(crate) fn run(build: &Build, progress: Progress<'_>) -> Result<Output> {
    let mut output = Output {
        bundle: Bundle::default(),
        warnings: Vec::new(),
        skipped: Vec::new(),
        inputs: build.files.iter().map(|(path, _)| path.clone()).collect(),
    };
    let sources = read(build, &mut output)?;
    let modules = modules(&sources)?;
    let mut jobs = Vec::new();
    for goal in goals(&build.targets)? {
        jobs.append(&mut jobs_for(build, &goal, &modules)?);
    }

    compile(&jobs, progress, &mut output)?;
    if build.require_compilers && !output.skipped.is_empty() {
        return Err(error!("{}", output.skipped.join("\n")));
    }
    for module in &modules {
        embed(build, module, &mut output)?;
    }
    if output.bundle.entries().is_empty() {
        let reasons = [&output.skipped[..], &output.warnings].concat().join("\n");
        return Err(error!(
            "the bundle would be empty: it needs a file, and a target or an embedded source\n{reasons}"
        ));
    }
    link::check(&output.bundle)?;
    Ok(output)
}

/// Runs the jobs side by side, and gives their outcomes in order. None starts after one has failed.
fn run_all(jobs: &[Job<'_>], progress: Progress<'_>) -> Result<Vec<Outcome>> {
    let (next, outcomes) = (AtomicUsize::new(0), Mutex::new(BTreeMap::new()));
    let work = || {
        while let index = next.fetch_add(1, Ordering::Relaxed)
            && let Some(job) = jobs.get(index)
        {
            let outcome = job.run();
            if outcome.is_err() {
                next.store(jobs.len(), Ordering::Relaxed);
            }
            let mut outcomes = outcomes.lock().unwrap_or_else(PoisonError::into_inner);
            outcomes.insert(index, outcome);
            progress(outcomes.len(), jobs.len());
        }
    };
    progress(0, jobs.len());
    thread::scope(|scope| (0..parallelism().min(jobs.len())).for_each(|_| _ = scope.spawn(work)));
    let outcomes = outcomes
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner);
    outcomes.into_values().collect()
}

fn compile(jobs: &[Job<'_>], progress: Progress<'_>, output: &mut Output) -> Result<()> {
    // The targets that no compiler can build, by the reason.
    let mut skipped: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (job, outcome) in jobs.iter().zip(run_all(jobs, progress)?) {
        match outcome {
            Outcome::Built(Built { images, log, .. }) => {
                let entries = job.entries(images);
                // clang gives the same PTX for `sm_80` as for `compute_80`.
                if !output
                    .bundle
                    .alternatives()
                    .any(|earlier| earlier == entries)
                {
                    entries
                        .into_iter()
                        .for_each(|entry| output.bundle.push(entry));
                }
                if !log.trim().is_empty() && !output.warnings.contains(&log) {
                    output.warnings.push(log);
                }
            }
            Outcome::NoCompiler(why) => {
                let (goals, goal) = (skipped.entry(why).or_default(), job.goal.to_string());
                if !goals.contains(&goal) {
                    goals.push(goal);
                }
            }
        }
    }
    for (why, goals) in skipped {
        output
            .skipped
            .push(format!("no compiler can build {}{why}", goals.join(", ")));
    }
    Ok(())
}

/// Gives the sources and PTX, and puts all other files into the bundle.
fn read(build: &Build, output: &mut Output) -> Result<Vec<Source>> {
    let mut sources = Vec::new();
    for (path, language) in &build.files {
        let bundle = match language {
            Some(language) => Bundle::open_as(path, *language)?,
            None => Bundle::open(path)?,
        };
        match bundle.entries() {
            // Text inside a bundle has its own name, and is ready as it is.
            [Entry { name, image, .. }]
                if image.text().is_some() && *name == path.display().to_string() =>
            {
                sources.push(Source::new(name, image.clone(), build, path.parent())?);
            }
            entries => {
                for mut entry in entries.iter().cloned() {
                    entry.module = entry.module.or_else(|| module_name(build, path));
                    output.bundle.push(entry);
                }
            }
        }
        for other in bundle.others() {
            output.warnings.push(format!(
                "{}: left out `{}`: {}",
                path.display(),
                other.name,
                other.reason
            ));
        }
    }
    for (name, text) in &build.texts {
        let image = Kind::detect(text.as_bytes(), Some(name.as_ref()))
            .and_then(|kind| Image::new(kind, text.as_bytes()));
        let image = image.map_err(|cause| error!("{name}: {cause}"))?;
        sources.push(Source::new(name, image, build, None)?);
    }
    for expanded in sources.iter().filter_map(|source| source.expanded.as_ref()) {
        output
            .inputs
            .extend(expanded.files().iter().map(|(path, _)| path.clone()));
        if !expanded.is_tracked() {
            output.inputs.extend_from_slice(expanded.include_dirs());
        }
    }
    output.inputs.sort();
    output.inputs.dedup();
    Ok(sources)
}

/// Groups the sources that are linked together.
fn modules(sources: &[Source]) -> Result<Vec<Vec<&Source>>> {
    let mut modules: Vec<Vec<&Source>> = Vec::new();
    for source in sources {
        let is_like = |other: &Source| {
            (other.kind(), other.image.targets(), &other.module)
                == (source.kind(), source.image.targets(), &source.module)
        };
        match (modules.iter_mut().find(|it| is_like(it[0])), &source.module) {
            (Some(module), Some(name)) => {
                let (first, second) = (&module[0].name, &source.name);
                return Err(error!(
                    "{first} and {second} would both be the module `{name}`; rename one"
                ));
            }
            (Some(module), None) => module.push(source),
            (None, _) => modules.push(vec![source]),
        }
    }
    Ok(modules)
}

fn goals(targets: &[String]) -> Result<Vec<Goal>> {
    let mut goals = Vec::new();
    for name in targets {
        let goal = match name.parse()? {
            Target::Sm(sm) if name.to_ascii_lowercase().contains("compute") => Goal::Ptx(sm),
            Target::Sm(sm) => Goal::Cubin(sm),
            Target::Gfx(gfx) => Goal::CodeObject(gfx),
            other => return Err(error!("no compiler is known for {other}")),
        };
        if !goals.contains(&goal) {
            goals.push(goal);
        }
    }
    if !goals.iter().any(|goal| matches!(goal, Goal::Ptx(_))) {
        let portable = goals.iter().filter_map(|goal| match goal {
            Goal::Cubin(sm) if sm.is_portable() => Some(*sm),
            _ => None,
        });
        goals.extend(portable.min_by_key(|sm| sm.number()).map(Goal::Ptx));
    }
    Ok(goals)
}

/// A job for each module that has a source for `goal`. PTX needs no job to be PTX.
fn jobs_for<'a>(
    build: &'a Build,
    goal: &Goal,
    modules: &'a [Vec<&'a Source>],
) -> Result<Vec<Job<'a>>> {
    let (languages, names): (&[Kind], _) = match goal {
        Goal::CodeObject(_) => (
            &[Kind::Hip, Kind::OpenClC, Kind::CudaC],
            "HIP, OpenCL C or CUDA C",
        ),
        _ => (
            &[Kind::CudaC, Kind::Hip],
            "CUDA C or HIP, or PTX that suits it",
        ),
    };
    let sources_of = |name: &Option<String>| {
        let own = || modules.iter().filter(|module| module[0].module == *name);
        let in_language = languages
            .iter()
            .find_map(|kind| own().find(|module| module[0].kind() == *kind));
        in_language.or_else(|| {
            let (Goal::Cubin(sm) | Goal::Ptx(sm)) = *goal else {
                return None;
            };
            let fitting = own()
                .filter_map(|module| Some((module[0].image.fitness(&Target::Sm(sm))?, module)));
            Some(fitting.max_by_key(|(fitness, _)| *fitness)?.1)
        })
    };
    let all: BTreeSet<_> = modules.iter().map(|module| &module[0].module).collect();
    let mut found: Vec<_> = all.into_iter().filter_map(sources_of).collect();
    if found.is_empty() {
        return Err(error!("the target {goal} needs a source in {names}"));
    }
    found.retain(|sources| sources[0].kind() != Kind::Ptx || !matches!(goal, Goal::Ptx(_)));
    let job = |sources: &'a Vec<_>| Job {
        build,
        goal: goal.clone(),
        sources,
    };
    Ok(found.into_iter().map(job).collect())
}

fn parallelism() -> usize {
    let from_cargo = std::env::var("NUM_JOBS")
        .ok()
        .and_then(|jobs| jobs.parse().ok());
    from_cargo
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZero::get)
}

/// Puts the text of one module into the bundle, if a runtime can compile it.
fn embed(build: &Build, module: &[&Source], output: &mut Output) -> Result<()> {
    let kind = module[0].kind();
    let mut settings = build.settings.clone();
    settings.flags = match kind {
        Kind::Ptx => Vec::new(),
        Kind::CudaC if build.embed_source => build.flags_for(Compiler::Nvrtc).cloned().collect(),
        Kind::OpenClC if build.embed_source => build
            .flags_for(Compiler::Clang)
            .filter(|flag| flag.starts_with("-cl-"))
            .cloned()
            .collect(),
        _ => return Ok(()),
    };
    let needs_files = |source: &&&Source| {
        source
            .expanded
            .as_ref()
            .is_some_and(|text| !text.is_self_contained())
    };
    if let Some(source) = module.iter().find(needs_files) {
        output.warnings.push(format!(
            "{kind} is not embedded: {} names a header through a macro, or has too many to fold in",
            source.name
        ));
        return Ok(());
    }
    for (index, source) in module.iter().enumerate() {
        let mut entry = Entry::new(&source.name, Image::new(kind, source.text().as_bytes())?);
        entry.settings = settings.clone();
        entry.module.clone_from(&source.module);
        entry.linked = index > 0;
        output.bundle.push(entry);
    }
    Ok(())
}
