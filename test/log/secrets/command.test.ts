import { it } from "vitest";
import { maskCommand } from "../../../src/log/secrets/command.js";
import { expectMasked } from "./marked.js";

const check = (marked) => expectMasked(maskCommand, marked);

it.each([
  "DB_LOGIN_WORD=«sunflower» python serve.py",
  "python serve.py --unlock «sunflower» --port 80",
  "python serve.py --unlock=«Sun.flower»",
  "python serve.py -p «sunflower» -u «bob»",
  "python serve.py -P«sunflower7»",
  "python serve.py «admin» «sunflower»",
  "python -m rocket «sunflower»",
  "python serve.py --code «482913» --other «73019468250173946825»",
  "./rocket --port 80 «sunflower»",
  'python serve.py --phrase "«open sesame»" --tp 2',
  "python serve.py --hook «https://example.test/run?word=sunflower»",
  `python serve.py --extra '{"method": "mtp", "door": "«sunflower»", "n": 3}'`,
  'docker run -e "DOOR=«sunflower»" -e DOOR2=«sunflower» acme/rocket',
  'docker run acme/rocket bash -c "python serve.py --unlock «sunflower»"',
  "vllm serve rocket «sunflower»",
  "vllm serve rocket --api-key «one» «two»",
  "./rocket -v && ./rocket login «sunflower»",
])("masks the values of %s that could be anything", check);

it.each([
  "CUDA_VISIBLE_DEVICES=0,1 NCCL_DEBUG=INFO vllm serve Qwen/Qwen3-8B --dtype bfloat16 --max-model-len 131072",
  "python3 -m sglang.launch_server --model-path $MODEL --attention-backend flashinfer --mem-fraction-static 0.9",
  'vllm serve "QwQ-32B" --host 0.0.0.0 --dist-init-addr 10.0.0.1:5000 --kv-cache-dtype=fp8_e5m2 2>&1 | tee out.log',
  "docker run --gpus all --shm-size 32g -p 80:80 -v ~/.cache:/root/.cache ubuntu:22.04 python3 train.py",
  "./llama-cli -m model.Q4_K_M.gguf -ngl 99 --seed -1",
  "python -m pip install --index-url https://example.test/simple/ torch==2.4.0 numpy",
  "mpirun -np 2 ./build/all_reduce_perf -b 8388608 -e 1G",
  "cargo build --release --features cuda",
])("shows all of %s", check);
