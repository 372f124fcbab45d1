// Defects of the project whose errors look like set-up faults. Each report shows that the set-up is sound.
import { type DefectReport, fenced } from "./report.js";

export const DEFECTS: readonly DefectReport[] = [
  {
    kind: "defect",
    repo: "acme/inferd",
    title: "2.4.0 cannot be imported",
    body: [
      "In a new virtual environment, on two machines. 2.3.1 is fine. The 2.4.0 wheel on PyPI has no `inferd/routing` folder when I unzip it, though the repository has one.",
      fenced(`
Traceback (most recent call last):
  File "/tmp/venv/lib/python3.12/site-packages/inferd/__init__.py", line 3, in <module>
    from inferd.routing import Router
ModuleNotFoundError: No module named 'inferd.routing'`),
    ],
    signature: "python/submodule-missing",
  },
  {
    kind: "defect",
    repo: "acme/inferd",
    title: "Out of memory after a few hours of light load",
    body: [
      "A 1B model alone on an 80 GB H100, one short request a second. Memory starts at 6 GB and climbs by about 5 MB with every request. Version 2.2 stays at 6 GB for weeks with the same settings.",
      fenced(`
Traceback (most recent call last):
  File "/opt/venv/lib/python3.12/site-packages/inferd/cache.py", line 88, in append
    self.history.append(logits.clone())
torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB. GPU 0 has a total capacity of 79.11 GiB of which 6.56 MiB is free.`),
    ],
    signature: "memory/gpu-out-of-memory",
  },
  {
    kind: "defect",
    repo: "acme/inferd",
    title: "Official image does not start",
    body: [
      "This is the quick start's command, with your image unchanged. The 2.3.1 tag starts on the same host.",
      fenced(`
$ docker run --gpus all acme/inferd:2.4.0
INFO Compiling kernels
/bin/sh: 1: nvcc: not found`),
    ],
    signature: "toolchain/nvcc-missing",
  },
  {
    kind: "defect",
    repo: "acme/pagesmith",
    title: "Dev server dies whenever the config is saved",
    body: [
      "It starts and serves pages. When I save the config it restarts itself and crashes, on any port that I choose. `lsof` shows that the only listener is pagesmith's own process.",
      fenced(`
Config changed, restarting...
Error: listen EADDRINUSE: address already in use :::4517
    at Server.setupListenHandle [as _listen2] (node:net:1908:16)
    at restart (/home/user/site/node_modules/pagesmith/lib/dev.js:74:12)`),
    ],
    signature: "net/port-in-use",
  },
  {
    kind: "defect",
    repo: "acme/tunekit",
    title: "export looks for a file in somebody else's home folder",
    body: [
      "There is no user `ci` on my machine, and that path is in none of my files. Everyone on my team gets the same since 3.1.",
      fenced(`
$ tunekit export out/
Traceback (most recent call last):
  File "/opt/venv/lib/python3.11/site-packages/tunekit/export.py", line 22, in export
    template = open("/home/ci/build/tunekit/templates/card.md").read()
FileNotFoundError: [Errno 2] No such file or directory: '/home/ci/build/tunekit/templates/card.md'`),
    ],
    signature: "os/file-missing",
  },
  {
    kind: "defect",
    repo: "acme/shipctl",
    title: "watch stops after about a day",
    body: [
      "I raised `ulimit -n` from 1024 to 65536, and it only takes longer. `lsof` shows one more open handle on the same ship.yml after every poll, and none is ever closed.",
      fenced(`
2025/03/02 04:11:09 polling 1 service
Error: open /srv/app/ship.yml: too many open files`),
    ],
    signature: "os/open-files-limit",
  },
  {
    kind: "defect",
    repo: "acme/tunekit",
    title: "多卡训练报错 unrecognized arguments",
    body: [
      "命令和文档里的完全一样，我没有传 `--worker-rank`，这个参数是 tunekit 的启动器自己加给子进程的。3.0 正常，升级到 3.1 以后必现。",
      fenced(`
$ tunekit train examples/small.yml --gpus 2
launching: python -m tunekit.worker examples/small.yml --worker-rank 0
worker.py: error: unrecognized arguments: --worker-rank 0`),
    ],
    signature: "serving/unknown-flag",
  },
  {
    kind: "defect",
    repo: "acme/ledger",
    title: "The database host in the settings is ignored",
    body: [
      "My settings have `db.host=db.internal`, as documented, and `psql -h db.internal` connects from the same shell. Version 5.1 uses that host. Version 5.2 logs it, and then tries localhost.",
      fenced(`
INFO  Loaded settings: db.host=db.internal db.port=5432
org.postgresql.util.PSQLException: Connection to localhost:5432 refused. Check that the hostname and port are correct and that the postmaster is accepting TCP/IP connections.
	at com.acme.ledger.store.Migrations.connect(Migrations.java:41)`),
    ],
    signature: "database/unreachable",
  },
  {
    kind: "defect",
    repo: "acme/tunekit",
    title: "Device error in the bundled example with label smoothing",
    body: [
      "`tunekit train examples/smoothing.yml`, unchanged, on one GPU. None of my own code is involved. The other examples train.",
      fenced(`
Traceback (most recent call last):
  File "/opt/venv/lib/python3.11/site-packages/tunekit/losses.py", line 57, in smoothed
    return (log_probs * torch.full(log_probs.shape, eps)).sum()
RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu!`),
    ],
    signature: "python/tensor-placement",
  },
  {
    kind: "defect",
    repo: "acme/shipctl",
    title: "Says that my token is invalid, but only for rollback",
    body: [
      "`deploy`, `status` and `logs` all work with this token, which has every right. With `--trace` I can see that `rollback` is the only command that sends no Authorization header. The same request from curl, with the header, succeeds.",
      fenced(`
$ shipctl rollback web
Error: not signed in: run "shipctl login" and try again`),
    ],
    signature: null,
  },
];
