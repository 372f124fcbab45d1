import { describe, expect, it } from "vitest";
import { originOf } from "../../../src/diagnose/ownership/origin.js";
import { inferProject, isOwnName } from "../../../src/diagnose/ownership/project.js";

describe("the project's own names", () => {
  it.each([
    ["kvcache-ai/Mooncake", "mooncake_master", true],
    ["kvcache-ai/Mooncake", "vllm", false],
    ["Dao-AILab/flash-attention", "flash_attn_2_cuda", true],
    ["ggml-org/llama.cpp", "libllama.so", true],
    ["ggml-org/llama.cpp", "libggml-cuda.so.1", true],
    ["sgl-project/sglang", "sgl_kernel", true],
    ["vllm-project/vllm", "vllm._C", true],
    ["vllm-project/vllm-ascend", "vllm_ascend", true],
    ["vllm-project/vllm-ascend", "vllm", false],
    ["pytorch/pytorch", "torch", true],
    ["pytorch/pytorch", "torchvision", false],
    ["NVIDIA/nccl", "libnccl.so.2", true],
    ["babel/babel", "@babel/core", true],
    [null, "vllm", false],
  ])("in %s, %s: %s", (repo, name, own) => {
    expect(isOwnName(inferProject(repo), name)).toBe(own);
  });

  it("adds the names from config to the inferred ones", () => {
    const project = inferProject("opencv/opencv", { packages: ["cv2"], libraries: ["libippicv.so"] });
    expect(["cv2", "libippicv.so.3", "opencv"].filter((name) => !isOwnName(project, name))).toEqual([]);
  });
});

describe("whose frame it is", () => {
  const project = inferProject("acme/rocket");

  it.each([
    ["/opt/venv/lib/python3.11/site-packages/rocket/core.py", null, "project"],
    ["/opt/conda/envs/rocket/lib/python3.11/site-packages/torch/nn.py", null, "torch"],
    ["C:\\Py\\Lib\\site-packages\\six.py", null, "six"],
    ["/opt/conda/envs/rocket/lib/python3.11/asyncio/events.py", null, "runtime"],
    ["/srv/rocket/python/serve.py", null, "project"],
    ["/home/rocket/train.py", null, "local"],
    ["train.py", null, "local"],
    ["/usr/local/bin/rocket", null, "project"],
    ["/usr/local/bin/torchrun", null, "runtime"],
    ["/app/node_modules/@babel/core/lib/index.js", null, "@babel/core"],
    ["/app/node_modules/rocket/node_modules/qs/index.js", null, "project"],
    ["/app/node_modules/.bin/tsc", null, "runtime"],
    ["node:internal/modules/cjs/loader", null, "runtime"],
    ["com.acme.rocket.Engine", "start", "project"],
    ["Engine.java", "com.acme.rocket.Engine.start", "project"],
    ["org.apache.spark.sql.Dataset", "collect", "org.apache.spark"],
    ["java.util.ArrayList", "get", "runtime"],
    ["/go/pkg/mod/github.com/spf13/cobra@v1.8.0/command.go", null, "github.com/spf13/cobra"],
    ["/go/pkg/mod/k8s.io/client-go@v0.29.0/rest/request.go", null, "k8s.io/client-go"],
    ["/go/pkg/mod/github.com/acme/rocket@v1.0.0/run.go", null, "project"],
    ["/go/pkg/mod/golang.org/toolchain@v0.0.1/src/runtime/proc.go", null, "runtime"],
    ["/build/pkg/run.go", "acme.dev/rocket/pkg.Run", "project"],
    ["/usr/local/go/src/runtime/panic.go", null, "runtime"],
    ["/root/.cargo/registry/src/index-6f17/tokio-1.35.0/src/task.rs", null, "tokio"],
    ["/rustc/82e1608d/library/core/src/option.rs", null, "runtime"],
    ["src/main.rs", null, "unplaced"],
    ["/usr/lib/librocket.so.2", null, "project"],
    ["/usr/lib/libcuda.so.1", null, "runtime"],
    ["transport.cpp", "rocket::Transport::send", "project"],
    ["rocket-cuda.cu", null, "project"],
  ])("%s", (file, name, expected) => {
    const origin = originOf(project, { file, line: 1, function: name });
    expect(origin.owner === "package" ? origin.name : origin.owner).toBe(expected);
  });
});
