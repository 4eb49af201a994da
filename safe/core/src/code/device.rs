//! Loading code on a device.

use super::Code;
use super::choose::Chooser;
use crate::{Device, Module, Result};

impl Device {
    /// Loads the alternative in `code` that suits this device, compiling and linking it if need be.
    ///
    /// If the driver or compiler refuses one alternative, the next is tried. When none is left, the
    /// error says what became of each, and what the device needs. What was compiled is kept in the
    /// disk [`Cache`](crate::Cache).
    ///
    /// # Errors
    /// - `Unsupported`: no alternative suits this device.
    /// - `NoRuntime`: one does, but its compiler is not installed.
    /// - `Compile`: a source did not compile or link. [`Error::log`](crate::Error::log) has the log.
    /// - `InvalidCode`: an image is malformed, or a source is past a limit on its size.
    #[doc(
        alias = "cuModuleLoadData",
        alias = "clBuildProgram",
        alias = "hsa_executable_load_agent_code_object"
    )]
    pub fn load(&self, code: &Code) -> Result<Module> {
        Ok(Module::new(
            self,
            crate::module::LoadedModule::build(self, code)?,
        ))
    }

    /// Whether `code` has an alternative for this device, and any compiler that it needs is
    /// installed. Nothing is compiled, so [`load`](Self::load) may yet find an error in it.
    pub fn supports(&self, code: &Code) -> bool {
        let Ok(device) = self.backend() else {
            return false;
        };
        Chooser::new(device, &self.description().target).supports(&code.root) == Some(true)
    }
}
