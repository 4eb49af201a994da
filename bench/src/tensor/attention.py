"""PyTorch's attention, for `pytorch.rs`: its result once, and then a time for each line that it reads."""

import sys

import torch
from torch.nn.functional import scaled_dot_product_attention

dtype, (size, tokens, heads, calls) = getattr(torch, sys.argv[1]), map(int, sys.argv[2:])
data = bytearray(sys.stdin.buffer.read(3 * heads * tokens * size * 2))
q, k, v = torch.frombuffer(data, dtype=dtype).cuda().view(3, 1, heads, tokens, size)
sys.stdout.buffer.write(scaled_dot_product_attention(q, k, v).contiguous().view(torch.uint8).cpu().numpy().tobytes())
print("PyTorch", torch.__version__, flush=True)

start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
for _ in sys.stdin.buffer:
    scaled_dot_product_attention(q, k, v)
    start.record()
    for _ in range(calls):
        scaled_dot_product_attention(q, k, v)
    end.record()
    end.synchronize()
    print(start.elapsed_time(end) / 1000, flush=True)
