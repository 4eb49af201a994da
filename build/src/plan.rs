//! From files and targets to the entries of a bundle.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::panic::resume_unwind;

use std::thread;

use kernarg_formats::{Bundle, Entry, Image, Kind, Target};
use kernarg_toolchain::{Built, Compiler, Goal, Outcome};

use crate::error::{Result, error};
use crate::job::{Job, Source};
use crate::{Build, Output};

pub(crate) fn run(build: &Build) -> Result<Output> {
    let mut output = Output {
        bundle: Bundle::default(),
        warnings: Vec::new(),
        skipped: Vec::new(),
        inputs: build.files.clone(),
    };
    let sources = read(build, &mut output)?;
    let modules = modules(&sources);
    let jobs = goals(&build.targets)?
        .into_iter()
        .filter_map(|goal| job(build, goal, &modules).transpose());
    let jobs = jobs.collect::<Result<Vec<_>>>()?;

    compile(&jobs, &mut output)?;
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
    Ok(output)
}

fn compile(jobs: &[Job<'_>], output: &mut Output) -> Result<()> {
    // The targets that no compiler can build, by the reason.
    let mut skipped: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for batch in jobs.chunks(parallelism()) {
        let outcomes: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = batch.iter().map(|job| scope.spawn(|| job.run())).collect();
            threads
                .into_iter()
                .map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)))
                .collect()
        });
        for (job, outcome) in batch.iter().zip(outcomes) {
            match outcome? {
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
                    skipped.entry(why).or_default().push(job.goal.to_string())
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
    for path in &build.files {
        let bundle = Bundle::open(path)?;
        match bundle.entries() {
            // Text inside a bundle has its own name, and is ready as it is.
            [Entry { name, image, .. }]
                if image.text().is_some() && *name == path.display().to_string() =>
            {
                sources.push(Source::new(
                    name,
                    image.clone(),
                    &build.preprocessor,
                    path.parent(),
                )?);
            }
            entries => entries
                .iter()
                .for_each(|entry| output.bundle.push(entry.clone())),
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
        sources.push(Source::new(name, image, &build.preprocessor, None)?);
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

/// Groups the sources that make one module.
fn modules(sources: &[Source]) -> Vec<Vec<&Source>> {
    let mut modules: Vec<Vec<&Source>> = Vec::new();
    for source in sources {
        let is_like = |other: &Source| {
            other.kind() == source.kind() && other.image.targets() == source.image.targets()
        };
        match modules.iter_mut().find(|module| is_like(module[0])) {
            Some(module) => module.push(source),
            None => modules.push(vec![source]),
        }
    }
    modules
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

/// Finds what `goal` is built from. PTX needs no job to be PTX.
fn job<'a>(
    build: &'a Build,
    goal: Goal,
    modules: &'a [Vec<&'a Source>],
) -> Result<Option<Job<'a>>> {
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
    let in_language = languages
        .iter()
        .find_map(|kind| modules.iter().find(|module| module[0].kind() == *kind));
    let as_ptx = match goal {
        Goal::Cubin(sm) | Goal::Ptx(sm) => {
            let fitting = modules
                .iter()
                .filter_map(|module| Some((module[0].image.fitness(&Target::Sm(sm))?, module)));
            fitting
                .max_by_key(|(fitness, _)| *fitness)
                .map(|(_, module)| module)
        }
        Goal::CodeObject(_) => None,
    };
    let sources = in_language
        .or(as_ptx)
        .ok_or_else(|| error!("the target {goal} needs a source in {names}"))?;
    let is_done = in_language.is_none() && matches!(goal, Goal::Ptx(_));
    Ok((!is_done).then_some(Job {
        build,
        goal,
        sources,
    }))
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
        entry.linked = index > 0;
        output.bundle.push(entry);
    }
    Ok(())
}
