//! The names that the vendors' libraries have on Windows.

use kernarg::{cuda, hsa, opencl};
use kernarg_tests::{Child, Outcome, cases, roles, skip};

cases![windows_is_asked_for_the_vendors_own_names];
roles![search];

fn windows_is_asked_for_the_vendors_own_names() -> Outcome {
    if !cfg!(windows) {
        return Err(skip("this is not Windows"));
    }
    let variables = ["CUDA", "NVRTC", "COMGR", "OPENCL"].map(|it| format!("KERNARG_{it}_LIBRARY"));
    let child = (variables.iter()).fold(Child::new("search"), |child, name| child.env_remove(name));
    child.run().map(drop)
}

fn search() -> Outcome {
    let nvrtc = [
        "nvrtc64_130_0.dll",
        "nvrtc64_120_0.dll",
        "nvrtc64_112_0.dll",
    ];
    let comgr = ["amd_comgr_3.dll", "amd_comgr_2.dll", "amd_comgr.dll"];
    for (search, names) in [
        (
            cuda::sys::load().map(|api| api.library()),
            &["nvcuda.dll"][..],
        ),
        (cuda::sys::nvrtc::load().map(|api| api.library()), &nvrtc),
        (hsa::sys::comgr::load().map(|api| api.library()), &comgr),
        (
            opencl::sys::load().map(|api| api.library()),
            &["opencl.dll"],
        ),
    ] {
        match search {
            Ok(library) => {
                let path = library.path().to_string_lossy().to_lowercase();
                assert!(names.iter().any(|name| path.ends_with(name)), "{path}");
            }
            Err(error) => {
                let tried = error.to_string().to_lowercase();
                assert!(names.iter().all(|name| tried.contains(name)), "{tried}");
            }
        }
    }
    Ok(())
}
