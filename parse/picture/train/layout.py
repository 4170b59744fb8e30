"""Trains a network of package layout, for edges or for numbers, on the files that the Go program beside it writes."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

from train import INPUT_SCALE, PATCH, PLANES, SIZE, Muon, convolve, export, infer

BATCH = 256
UNTOLD = 2  # untold in layout.go
EDGE_LABELS = ["cage on the left", "cage on the right", "wall", "drawing", "diagonal"]
# The outputs for a number, as layout.go in package layout reads them. The first of the tens is no number.
TENS, UNITS, ARROW = slice(0, 6), slice(6, 16), 16


class Edges:
    layers, label, outputs = [(4, 2, 16), (3, 2, 32), (3, 2, 48), (4, 1, 96)], len(EDGE_LABELS), 16

    @staticmethod
    def vary(x, label, step):
        """Mirrors the patches, each way in turn."""
        if step & 1:
            x = x.flip(1)
        if step & 2:
            x, label = x.flip(2), label[:, [1, 0, 2, 3, 4]]
        return x, label

    @staticmethod
    def loss(out, label):
        told = label != UNTOLD
        return (F.binary_cross_entropy_with_logits(out[:, : Edges.label], (label == 1).float(), reduction="none") * told).sum(1).mean()

    @staticmethod
    def figures(out, label):
        for i, name in enumerate(EDGE_LABELS):
            yield name, (out[:, i] > 0)[label[:, i] == 1]
            yield "no " + name, (out[:, i] < 0)[label[:, i] == 0]


class Numbers:
    layers, label, outputs = [(4, 2, 16), (3, 2, 32), (3, 1, 48), (3, 2, 64), (3, 1, 128)], 2, 32

    @staticmethod
    def vary(x, label, _):
        return x, label

    @staticmethod
    def loss(out, label):
        value = label[:, 0]
        tens = F.cross_entropy(out[:, TENS], (1 + value // 10) * (value > 0))
        units = (F.cross_entropy(out[:, UNITS], value % 10, reduction="none") * (value > 0)).mean()
        return tens + units + F.binary_cross_entropy_with_logits(out[:, ARROW], label[:, 1].float())

    @staticmethod
    def figures(out, label):
        tens, value = out[:, TENS].argmax(1), label[:, 0]
        right = ((tens - 1) * 10 + out[:, UNITS].argmax(1)) * (tens > 0) == value
        yield from [("numbers", right[value > 0]), ("no number", right[value == 0]), ("arrows", (out[:, ARROW] > 0)[label[:, 1] == 1])]


class Network(nn.Module):
    def __init__(self, kind):
        super().__init__()
        inputs = [PLANES] + [out for _, _, out in kind.layers]
        self.convs = nn.ModuleList(nn.Conv2d(n, out, kernel, stride, bias=n == PLANES) for n, (kernel, stride, out) in zip(inputs, kind.layers))
        self.norms = nn.ModuleList(nn.BatchNorm2d(out) for out in inputs[2:])
        self.head = nn.Conv2d(inputs[-1], kind.outputs, 1)

    def forward(self, x):
        x = self.convs[0](x).relu_()
        for conv, norm in zip(self.convs[1:], self.norms):
            x = norm(convolve(conv, x)).relu_()
        return convolve(self.head, x).flatten(1)

    @torch.no_grad()
    def folded(self):
        fused = [nn.utils.fuse_conv_bn_eval(conv, norm) for conv, norm in zip(self.convs[1:], self.norms)]
        return [(c.weight.half().float(), c.bias.half().float(), c.stride[0]) for c in [self.convs[0], *fused, self.head]]


def split(records):
    records = torch.from_numpy(np.array(records))
    return records[:, :PATCH].view(-1, SIZE, SIZE, PLANES), records[:, PATCH:].long()


def scaled(x):
    return x.float().mul_(INPUT_SCALE).permute(0, 3, 1, 2)


def train(net, kind, sets, seconds):
    filters = [conv.weight for conv in net.convs[1:]]
    others = [p for p in net.parameters() if all(p is not f for f in filters)]
    optimisers = [(Muon(filters, 0.02, 0.02), 0.02), (torch.optim.AdamW(others, weight_decay=0.01, fused=True), 0.004)]
    random, began, step, total = np.random.default_rng(0), time.time(), 0, 0
    shares = np.array([len(s) for s in sets]) / sum(map(len, sets))
    while (done := (time.time() - began) / seconds) < 1:
        step += 1
        records = np.concatenate([s[random.integers(len(s), size=n)] for s, n in zip(sets, random.multinomial(BATCH, shares))])
        records[random.random(BATCH) < 0.15, 0:PATCH:PLANES] *= -1
        x, label = kind.vary(*split(records), step)
        loss = kind.loss(net(scaled(x)), label)
        net.zero_grad()
        loss.backward()
        for optimiser, rate in optimisers:
            optimiser.param_groups[0]["lr"] = rate * min(step / 30, 1, (1 - done) / 0.8)
            optimiser.step()
        total += loss.item()
        if step % 200 == 0:
            print(f"step {step}: loss {total / 200:.4f}, {done * seconds:.0f} s", flush=True)
            total = 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["edges", "numbers"])
    parser.add_argument("lessons", type=Path, help="the folder of the .edges and .numbers files")
    parser.add_argument("package", type=Path, help="the folder to write the weights to")
    parser.add_argument("--seconds", type=int, required=True)
    parser.add_argument("--resume", action="store_true", help="go on from the last training in the folder of the lessons")
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    kind, state = {"edges": Edges, "numbers": Numbers}[args.kind], args.lessons / f"{args.kind}.pt"
    load = lambda path: np.asarray(np.memmap(path, np.int8, "r")).reshape(-1, PATCH + kind.label)
    net = Network(kind).to(memory_format=torch.channels_last)
    if args.resume:
        net.load_state_dict(torch.load(state))
    train(net, kind, [load(path) for path in sorted(args.lessons.glob(f"learn*.{args.kind}"))], args.seconds)
    torch.save(net.state_dict(), state)
    layers = net.eval().folded()
    export(layers, args.package / f"{args.kind}.bin")
    x, label = split(load(args.lessons / f"check.{args.kind}"))
    for title, right in kind.figures(torch.cat([infer(layers, scaled(part)) for part in x.split(BATCH)]), label):
        print(f"{title}: {right.float().mean():.2%} of {len(right)}")


if __name__ == "__main__":
    main()
