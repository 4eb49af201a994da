"""Calls the module on the arrays of each library named: numpy, torch, cupy or jax. `timing` compares it with PyTorch."""

import statistics
import sys
import time

import numpy as np
from axpy import axpy

X = np.arange(12, dtype=np.float32).reshape(3, 4)
Y = np.ones_like(X)
WANTED = 2 * X + Y


def refused(*arguments, **options):
    try:
        axpy(2, *arguments, **options)
    except ValueError as error:
        return str(error)
    raise AssertionError("the call was not refused")


def numpy():
    out = np.zeros_like(X)
    references = sys.getrefcount(X)
    axpy(2, X, Y, out=out)
    assert (out == WANTED).all() and sys.getrefcount(X) == references
    assert (np.from_dlpack(axpy(2, X, Y)) == WANTED).all()
    assert "float64" in refused(X.astype(np.float64), Y)
    assert "gaps or another order" in refused(X.T, Y.T)
    assert "shape" in refused(X, Y[1:])
    assert "overlaps" in refused(X, Y, out=Y)


def for_torch():
    """The operator as a package would offer it to PyTorch."""
    from torch import _C, empty_like
    from torch.utils.dlpack import to_dlpack

    # As Triton does, since `torch.cuda.current_stream` takes as long as a launch.
    stream_of = _C._cuda_getCurrentRawStream

    def operator(a, x, y):
        out = empty_like(x)
        axpy(a, to_dlpack(x), to_dlpack(y), to_dlpack(out), stream_of(x.get_device()))
        return out

    return operator


def torch():
    import torch

    torch_axpy = for_torch()
    x, y = torch.tensor(X).cuda(), torch.tensor(Y).cuda()

    # The kernel's first launch, and so its compile, is under the capture.
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        captured = torch_axpy(2, x + 0, y) * 1
    x += 1
    graph.replay()
    assert (captured.cpu().numpy() == WANTED + 2).all()
    x -= 1

    for stream in [torch.cuda.default_stream(), torch.cuda.Stream()]:
        with torch.cuda.stream(stream):
            torch_axpy(2, x + 0, y)
            held = torch.cuda.memory_allocated()
            torch.cuda._sleep(10**9)
            out = torch_axpy(2, x + 0, y)
            assert not stream.query(), "the operator waited for the stream"
            assert (out.cpu().numpy() == WANTED).all()
            del out
            assert torch.cuda.memory_allocated() == held, "the operator kept a tensor"

            # With no stream named, the handshake orders both ways.
            torch.cuda._sleep(10**8)
            assert (torch.from_dlpack(axpy(2, x + 0, y)).cpu().numpy() == WANTED).all()


def cupy():
    import cupy

    x, y = cupy.asarray(X), cupy.asarray(Y)
    cupy.cuda.Device().synchronize()
    with cupy.cuda.Stream(non_blocking=True) as stream:
        out = cupy.empty_like(x)
        axpy(2, x + 0, y, out=out, stream=stream.ptr)
        assert (out.get() == WANTED).all()
        assert (cupy.from_dlpack(axpy(2, x, y)).get() == WANTED).all()


def jax():
    import jax.numpy as jnp

    out = jnp.from_dlpack(axpy(2, jnp.asarray(X) + 0, jnp.asarray(Y)))
    assert out.device.platform == "gpu" and (np.asarray(out) == WANTED).all()


def timing():
    import torch

    x, y = torch.rand(1 << 20, device="cuda"), torch.rand(1 << 20, device="cuda")
    torch_axpy = for_torch()
    operators = {"torch.add": lambda: torch.add(y, x, alpha=2), "axpy": lambda: torch_axpy(2, x, y)}
    times = {name: [] for name in operators}
    for _ in range(31):
        for name, operator in operators.items():
            torch.cuda._sleep(4 * 10**7)
            start = time.perf_counter()
            for _ in range(100):
                operator()
            times[name].append((time.perf_counter() - start) / 100)
            torch.cuda.synchronize()
    for name, each in times.items():
        print(f"{name} returns in {statistics.median(each) * 1e6:.1f} µs behind a busy stream")


for name in sys.argv[1:] or ["numpy"]:
    globals()[name]()
    print(name, "ok")
