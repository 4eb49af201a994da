//! `kernarg cache`.

use std::io::Write;

use serde_json::json;

use crate::Result;

/// Show or empty the cache of compiled modules
#[derive(clap::Args)]
pub(crate) struct Cache {
    #[arg(value_enum, default_value_t = Action::Show)]
    action: Action,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Action {
    /// Print where it is and what it holds
    Show,
    /// Remove every entry
    Clear,
}

impl Cache {
    pub(crate) fn run(&self, out: &mut dyn Write) -> Result {
        let Some(cache) = kernarg::Cache::from_env()? else {
            let why = "the cache is off: KERNARG_CACHE says so, or there is no home folder and no KERNARG_CACHE_DIR";
            return match (self.action, self.json) {
                (Action::Clear, _) => Err(why.into()),
                (Action::Show, true) => Ok(writeln!(out, "{:#}", json!({ "enabled": false }))?),
                (Action::Show, false) => Ok(writeln!(out, "{why}")?),
            };
        };
        if self.action == Action::Clear {
            cache.clear()?;
        }
        let (folder, usage) = (cache.folder().to_string_lossy(), cache.usage()?);
        if self.json {
            let report = json!({ "enabled": true, "folder": folder, "entries": usage.entries, "bytes": usage.bytes, "limit": cache.limit() });
            writeln!(out, "{report:#}")?;
        } else {
            let [size, limit] =
                [usage.bytes, cache.limit()].map(|bytes| bytes as f64 / f64::from(1 << 20));
            writeln!(
                out,
                "folder   {folder}\nentries  {}\nsize     {size:.2} of {limit:.2} MiB",
                usage.entries
            )?;
        }
        Ok(())
    }
}
