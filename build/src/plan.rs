//! From files and targets to the entries of a bundle.

use std::num::NonZero;
use std::path::PathBuf;
use std::thread;

use kernarg_formats::{Bundle, Entry, Image, Kind, Target};

use crate::compiler::{Compiler, Goal, Job, Outcome, Source};
use crate::error::{Result, error};
use crate::{Build, Output};

pub(crate) fn run(build: &Build) -> Result<Output> {
    let mut output = Output {
        bundle: Bundle::default(),
        warnings: Vec::new(),
        skipped: Vec::new(),
        inputs: build.files.clone(),
    };
    let sources = read(build, &mut output)?;
    let jobs = goals(&build.targets)?
        .into_iter()
        .map(|goal| job(build, goal, &sources));
    let jobs = jobs.collect::<Result<Vec<_>>>()?;

    for batch in jobs.chunks(parallelism()) {
        let outcomes: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = batch.iter().map(|job| scope.spawn(|| job.run())).collect();
            threads
                .into_iter()
                .map(|thread| {
                    thread
                        .join()
                        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
                })
                .collect()
        });
        for outcome in outcomes {
            match outcome? {
                Outcome::Built { entries, log } => {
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
                Outcome::NoCompiler(why) if build.require_compilers => return Err(error!("{why}")),
                Outcome::NoCompiler(why) => output.skipped.push(why),
            }
        }
    }
    if build.embed_source {
        embed(build, Kind::CudaC, &sources, &mut output)?;
        embed(build, Kind::OpenClC, &sources, &mut output)?;
    }
    if output.bundle.entries().is_empty() {
        let reasons = [&output.skipped[..], &output.warnings].concat().join("\n");
        return Err(error!(
            "the bundle would be empty: it needs a file, and a target or an embedded source\n{reasons}"
        ));
    }
    Ok(output)
}

/// Gives the sources, and puts all other files into the bundle.
fn read(build: &Build, output: &mut Output) -> Result<Vec<Source>> {
    let mut sources = Vec::new();
    for path in &build.files {
        let bundle = Bundle::open(path)?;
        match bundle.entries() {
            // A source inside a bundle has its own name, and is ready as it is.
            [Entry { name, image, .. }]
                if image.kind().is_source() && *name == path.display().to_string() =>
            {
                let expanded = build.preprocessor.expand(
                    name,
                    image.text().unwrap_or_default(),
                    path.parent(),
                )?;
                output.inputs.extend(
                    expanded
                        .files()
                        .iter()
                        .map(|(path, _)| PathBuf::clone(path)),
                );
                if !expanded.is_tracked() {
                    output.inputs.extend_from_slice(expanded.include_dirs());
                }
                sources.push(Source {
                    name: name.clone(),
                    kind: image.kind(),
                    expanded,
                });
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
    output.inputs.sort();
    output.inputs.dedup();
    Ok(sources)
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

fn job<'a>(build: &'a Build, goal: Goal, sources: &'a [Source]) -> Result<Job<'a>> {
    let (languages, names): (&[Kind], _) = match goal {
        Goal::CodeObject(_) => (
            &[Kind::Hip, Kind::OpenClC, Kind::CudaC],
            "HIP, OpenCL C or CUDA C",
        ),
        _ => (&[Kind::CudaC, Kind::Hip], "CUDA C or HIP"),
    };
    let sources = languages
        .iter()
        .map(|kind| of_kind(sources, *kind))
        .find(|found| !found.is_empty());
    let sources = sources.ok_or_else(|| error!("the target {goal} needs a source in {names}"))?;
    Ok(Job {
        build,
        goal,
        sources,
    })
}

fn of_kind(sources: &[Source], kind: Kind) -> Vec<&Source> {
    sources
        .iter()
        .filter(|source| source.kind == kind)
        .collect()
}

fn parallelism() -> usize {
    let from_cargo = std::env::var("NUM_JOBS")
        .ok()
        .and_then(|jobs| jobs.parse().ok());
    from_cargo
        .or(thread::available_parallelism().ok())
        .map_or(1, NonZero::get)
}

fn embed(build: &Build, kind: Kind, sources: &[Source], output: &mut Output) -> Result<()> {
    let sources = of_kind(sources, kind);
    if let Some(source) = sources
        .iter()
        .find(|source| !source.expanded.is_self_contained())
    {
        output.warnings.push(format!(
            "{kind} is not embedded: {} names a header through a macro, or has too many to fold in",
            source.name
        ));
        return Ok(());
    }
    let mut settings = build.settings.clone();
    settings.flags = match kind {
        Kind::CudaC => build.flags_for(Compiler::Nvrtc).cloned().collect(),
        _ => build
            .flags_for(Compiler::Clang)
            .filter(|flag| flag.starts_with("-cl-"))
            .cloned()
            .collect(),
    };
    for (index, source) in sources.into_iter().enumerate() {
        let mut entry = Entry::new(
            &source.name,
            Image::new(kind, source.expanded.text().as_bytes())?,
        );
        entry.settings = settings.clone();
        entry.linked = index > 0;
        output.bundle.push(entry);
    }
    Ok(())
}
