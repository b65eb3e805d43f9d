"""Momentum orthogonalised by Newton-Schulz iteration. torch.optim.Muon uses bfloat16, which most processors emulate."""

import torch
from torch import nn

MOMENTUM = 0.95
ITERATION_COUNT = 4
COEFFICIENTS = (3.4445, -4.775, 2.0315)


class Muon(torch.optim.Optimizer):
    """Scales each update to the root mean square of AdamW's, so that both take the same learning rate."""

    def __init__(self, matrices: list[nn.Parameter], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override, unused-ignore]
        (group,) = self.param_groups
        linear, cubic, quintic = COEFFICIENTS
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            update = matrix.grad.lerp(momentum.lerp_(matrix.grad, 1 - MOMENTUM), MOMENTUM)
            is_tall = update.shape[0] > update.shape[1]
            update = (update.T if is_tall else update) / update.norm().clamp_min(1e-7)
            for _ in range(ITERATION_COUNT):
                gram = update @ update.T
                update = linear * update + (cubic * gram + quintic * gram @ gram) @ update
            matrix.mul_(1 - group["lr"] * group["weight_decay"])
            matrix.sub_(update.T if is_tall else update, alpha=0.2 * group["lr"] * max(matrix.shape) ** 0.5)
