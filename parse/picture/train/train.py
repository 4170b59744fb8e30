"""Trains the cell network on the files that the Go program beside it writes."""

import argparse
import struct
import time
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from torch import nn

SIZE, PLANES = 40, 2  # of cell.Patch
PATCH = SIZE * SIZE * PLANES
INPUT_SCALE = 1 / 64
# A label, as samples.go writes it, and the outputs, as cell.go reads them.
DIGIT, FRAMED, TURNS, HAND, MARKS, LABEL = 0, 1, 2, 3, slice(4, 13), 13
OUT_DIGITS, OUT_TURNS, OUT_MARKS, OUT_FRAMED, OUT_HAND, OUTPUTS = slice(0, 10), slice(10, 14), slice(14, 23), 23, 24, 32
# Each layer's kernel, stride and channels. None is padded, so the last two see the whole cell.
LAYERS = [(4, 2, 32), (3, 2, 64), (3, 1, 64), (3, 2, 96), (3, 1, 256)]
UNKNOWN = 2  # for a bit of a label
BATCH = 256
TURN_SHARE = 0.13  # turnShare in samples.go
# Most lessons are upright, but a photo may be any way up.
TURN_PRIOR = torch.tensor([1 - TURN_SHARE] + [TURN_SHARE / 3] * 3).log()
# Going on from stored weights takes smaller steps, with filters of this length.
RESUMED_PACE, FILTER_LENGTH = 0.5, 2


class Network(nn.Module):
    def __init__(self):
        super().__init__()
        inputs = [PLANES] + [out for _, _, out in LAYERS]
        self.convs = nn.ModuleList(nn.Conv2d(n, out, kernel, stride, bias=n == PLANES) for n, (kernel, stride, out) in zip(inputs, LAYERS))
        # The first layer needs none, since a patch is normalised, and it would be the dearest.
        self.norms = nn.ModuleList(nn.BatchNorm2d(out) for out in inputs[2:])
        self.head = nn.Conv2d(inputs[-1], OUTPUTS, 1)

    def forward(self, x):
        x = self.convs[0](x).relu_()
        for conv, norm in zip(self.convs[1:], self.norms):
            x = norm(convolve(conv, x)).relu_()
        return convolve(self.head, x).flatten(1)


def convolve(conv, x):
    if x.shape[2:] != conv.kernel_size:
        return conv(x)
    flat = lambda t: t.permute(0, 2, 3, 1).flatten(1)
    return F.linear(flat(x), flat(conv.weight), conv.bias)[:, :, None, None]  # the same, but faster


class Muon(torch.optim.Optimizer):
    """Momentum with each step orthogonalised (Jordan et al., 2024), which needs far fewer steps than Adam."""

    def __init__(self, parameters, lr, decay):
        super().__init__(parameters, {"lr": lr, "decay": decay})

    @torch.no_grad()
    def step(self):
        group = self.param_groups[0]
        for p in group["params"]:
            momentum = self.state[p].setdefault("momentum", torch.zeros_like(p)).lerp_(p.grad, 0.05)
            x = p.grad.lerp(momentum, 0.95).permute(0, 2, 3, 1).flatten(1)
            x = x / (x.norm() + 1e-7)
            for _ in range(4):
                a = x @ x.T
                x = torch.addmm(x, torch.addmm(a, a, a, beta=-4.775, alpha=2.0315), x, beta=3.4445)
            p.mul_(1 - group["lr"] * group["decay"])
            p.add_(x.view(p.permute(0, 2, 3, 1).shape).permute(0, 3, 1, 2), alpha=-group["lr"])


def load(folder, name):
    return np.memmap(folder / f"{name}.cells", np.int8, "r").reshape(-1, PATCH + LABEL)


def split(records):
    records = torch.from_numpy(np.array(records))
    x = records[:, :PATCH].float().mul_(INPUT_SCALE).view(-1, SIZE, SIZE, PLANES).permute(0, 3, 1, 2)
    return x, records[:, PATCH:].long()


def batches(sets, random):
    """Yields all the cells, over and over. Some are made negatives of themselves."""
    ends = np.cumsum([len(s) for s in sets])
    while True:
        order = random.permutation(ends[-1])
        for chosen in order[: len(order) // BATCH * BATCH].reshape(-1, BATCH):
            parts = [s[chosen[(chosen >= end - len(s)) & (chosen < end)] - (end - len(s))] for s, end in zip(sets, ends)]
            records = np.concatenate(parts)
            records[random.random(BATCH) < 0.2, 0:PATCH:PLANES] *= -1
            yield split(records)


def loss_of(out, label):
    framed, upright, digit = label[:, FRAMED] == 1, label[:, TURNS] == 0, label[:, DIGIT]
    inked = framed & (digit > 0)
    chances = out[:, OUT_DIGITS].log_softmax(1)
    # A turned digit need only be told from a blank.
    digits = -torch.where(upright | (digit == 0), chances.gather(1, digit[:, None])[:, 0], chances[:, 1:].logsumexp(1))
    bce = lambda logits, truth: F.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none") * (truth != UNKNOWN)
    return (
        digits * framed
        + 0.4 * bce(out[:, OUT_FRAMED], framed)
        + 0.3 * F.cross_entropy(out[:, OUT_TURNS], label[:, TURNS], reduction="none") * inked
        + 0.4 * bce(out[:, OUT_MARKS], label[:, MARKS]).sum(1) * (framed & upright)
        + 0.15 * bce(out[:, OUT_HAND], label[:, HAND]) * inked
    ).mean()


def train(net, sets, steps, seconds, pace):
    filters = [conv.weight for conv in net.convs[1:]]
    others = [p for p in net.parameters() if all(p is not f for f in filters)]
    optimisers = [Muon(filters, 0.02 * pace, 0.02), torch.optim.AdamW(others, 0.004 * pace, weight_decay=0.01, fused=True)]
    began, total, every = time.time(), 0, 200
    left = lambda step: 1 - max(step / steps, (time.time() - began) / seconds)
    rate = lambda step: min((step + 1) / 50, 1, left(step) / 0.7)
    schedules = [torch.optim.lr_scheduler.LambdaLR(o, rate) for o in optimisers]
    for step, (x, label) in enumerate(batches(sets, np.random.default_rng(0)), 1):
        loss = loss_of(net(x), label)
        net.zero_grad()
        loss.backward()
        for optimiser, schedule in zip(optimisers, schedules):
            optimiser.step()
            schedule.step()
        total += loss.item()
        if step % every == 0:
            print(f"step {step}: loss {total / every:.4f}, {time.time() - began:.0f} s", flush=True)
            total = 0
        if left(step) <= 0:
            return


@torch.no_grad()
def folded(net):
    """Returns each layer's weights, bias and stride as they are stored, with the normalisations folded in."""
    fused = [nn.utils.fuse_conv_bn_eval(conv, norm) for conv, norm in zip(net.convs[1:], net.norms)]
    net.head.bias[OUT_TURNS] -= TURN_PRIOR
    return [(c.weight.half().float(), c.bias.half().float(), c.stride[0]) for c in [net.convs[0], *fused, net.head]]


def infer(layers, x):
    for weight, bias, stride in layers[:-1]:
        x = F.conv2d(x, weight, bias, stride).relu_()
    return F.conv2d(x, *layers[-1]).flatten(1)


def stored(path):
    """Returns the layers that export wrote."""
    layers = []
    with open(path, "rb") as file:
        floats = lambda count: torch.from_numpy(np.fromfile(file, "<f2", count)).float()
        for _ in range(len(LAYERS) + 1):
            kernel, stride, channels, out = map(int, np.fromfile(file, "<u2", 4))
            bias, panels = floats(out), floats(out * kernel * kernel * channels)
            weight = panels.view(out // 16, -1, 16).transpose(1, 2).reshape(out, kernel, kernel, channels)
            layers.append((weight.permute(0, 3, 1, 2), bias, stride))
    return layers


@torch.no_grad()
def unfold(net, layers, x):
    """Undoes folded: each normalisation gives back the mean and spread that its layer has on the cells x."""
    for conv, (weight, bias, _) in [(net.convs[0], layers[0]), (net.head, layers[-1])]:
        conv.weight.copy_(weight)
        conv.bias.copy_(bias)
    net.head.bias[OUT_TURNS] += TURN_PRIOR
    x = net.convs[0](x).relu_()
    for conv, norm, (weight, bias, stride) in zip(net.convs[1:], net.norms, layers[1:]):
        x = F.conv2d(x, weight, bias, stride)
        conv.weight.copy_(FILTER_LENGTH * F.normalize(weight.flatten(1)).view(weight.shape))
        norm.weight.copy_(x.std((0, 2, 3)))
        norm.bias.copy_(x.mean((0, 2, 3)))
        x.relu_()


def export(layers, path):
    """Writes what network.go reads."""
    with open(path, "wb") as file:
        for weight, bias, stride in layers:
            out, channels, kernel, _ = weight.shape
            file.write(struct.pack("<4H", kernel, stride, channels, out))
            panels = weight.permute(0, 2, 3, 1).reshape(out // 16, 16, -1).transpose(1, 2)
            file.write(bias.numpy().astype("<f2").tobytes() + panels.numpy().astype("<f2").tobytes())


def export_examples(layers, records, path):
    """Writes a few patches, each followed by its outputs, for the Go code to be tested against."""
    outputs = infer(layers, split(records)[0]).numpy().astype("<f4")
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(b"".join(r[:PATCH].tobytes() + o.tobytes() for r, o in zip(records, outputs)))


def report(name, layers, records):
    out = torch.cat([infer(layers, split(records[i : i + BATCH])[0]) for i in range(0, len(records), BATCH)])
    label = torch.from_numpy(np.array(records[:, PATCH:])).long()
    framed, digit, hand = label[:, FRAMED] == 1, label[:, DIGIT], label[:, HAND] == 1
    plain, inked = framed & (label[:, TURNS] == 0), framed & (digit > 0)
    chance, read = out[:, OUT_DIGITS].softmax(1).max(1)
    marks = ((out[:, OUT_MARKS] > 0) == label[:, MARKS].bool()).all(1)
    figures = {
        "blanks": (read == digit)[plain & (digit == 0)],
        "printed digits": (read == digit)[plain & inked & ~hand],
        "handwritten digits": (read == digit)[plain & hand],
        "cells of marks": marks[plain & label[:, MARKS].any(1).bool()],
        "framed": (out[:, OUT_FRAMED] > 0)[framed],
        "not framed": (out[:, OUT_FRAMED] < 0)[~framed],
        "turns": (out[:, OUT_TURNS].argmax(1) == label[:, TURNS])[inked],
        "print or hand": ((out[:, OUT_HAND] > 0) == hand)[inked],
    }
    print(name)
    for title, right in figures.items():
        print(f"  {title}: {right.float().mean():.2%} of {len(right)}")
    for least, most in [(0, 0.7), (0.7, 0.9), (0.9, 0.99), (0.99, 0.999), (0.999, 1)]:
        band = plain & (chance > least) & (chance <= most)
        print(f"  chance {least} to {most}: {band.sum()} cells, {(read != digit)[band].sum()} wrong, {(1 - chance)[band].sum():.1f} expected")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cells", type=Path, help="the folder of the .cells files")
    parser.add_argument("package", type=Path, help="the folder to write weights.bin to")
    parser.add_argument("--steps", type=int, required=True)
    parser.add_argument("--start", type=Path, help="a weights.bin to go on from")
    parser.add_argument("--minutes", type=float, default=float("inf"), help="take fewer steps if they need longer")
    args = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)  # so that the result does not depend on the number of cores
    net = Network().to(memory_format=torch.channels_last)
    sets = [load(args.cells, "learn-drawn"), load(args.cells, "learn-photos")]
    if args.start:
        unfold(net, stored(args.start), split(np.concatenate([s[:: len(s) // 1000] for s in sets]))[0])
    train(net, sets, args.steps, 60 * args.minutes, RESUMED_PACE if args.start else 1)
    layers = folded(net.eval())
    export(layers, args.package / "weights.bin")
    export_examples(layers, load(args.cells, "check-drawn")[:700:100], args.package / "testdata" / "examples.bin")
    for name in ["check-drawn", "check-photos"]:
        report(name, layers, load(args.cells, name))


if __name__ == "__main__":
    main()
