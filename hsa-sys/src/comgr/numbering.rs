//! comgr 3 dropped some actions and a language, and closed the gaps.

use super::{Api, amd_comgr_action_kind_t as Action, amd_comgr_language_t as Language};

const DROPPED_ACTIONS: [u32; 3] = [
    Action::AMD_COMGR_ACTION_ADD_DEVICE_LIBRARIES.0,
    Action::AMD_COMGR_ACTION_OPTIMIZE_BC_TO_BC.0,
    Action::AMD_COMGR_ACTION_COMPILE_SOURCE_TO_FATBIN.0,
];
const ADDED_ACTIONS: [Action; 2] = [
    Action::AMD_COMGR_ACTION_COMPILE_SPIRV_TO_RELOCATABLE,
    Action::AMD_COMGR_ACTION_TRANSLATE_SPIRV_TO_BC,
];
const DROPPED_LANGUAGES: [u32; 1] = [Language::AMD_COMGR_LANGUAGE_HC.0];

impl Api {
    /// This library's number for `action`, or `None` if its version lacks it.
    pub fn action(&self, action: Action) -> Option<Action> {
        if self.version().0 < 3 && ADDED_ACTIONS.contains(&action) {
            return None;
        }
        self.renumber(action.0, &DROPPED_ACTIONS).map(Action)
    }

    /// This library's number for `language`, or `None` if its version has dropped it.
    pub fn language(&self, language: Language) -> Option<Language> {
        self.renumber(language.0, &DROPPED_LANGUAGES).map(Language)
    }

    fn renumber(&self, number: u32, dropped: &[u32]) -> Option<u32> {
        if self.version().0 < 3 {
            return Some(number);
        }
        let gaps: u32 = dropped.iter().map(|&gap| u32::from(gap < number)).sum();
        (!dropped.contains(&number)).then(|| number - gaps)
    }
}
