import { expect, test } from "vitest";
import { risksIn } from "../../../src/catalog/text/risks.js";

test.each([
  "Turn Secure Boot off in the firmware.",
  "Check Secure Boot. If it is on, turn it off.",
  "docker run --privileged image",
  "Set `privileged: true` in the pod.",
  "Add the folder to Windows Defender's exclusions.",
  "Temporarily disable your antivirus.",
  "Skip TLS verification.",
  "curl -sSLk https://example.com",
  "Pass `verify=False`.",
  "git config http.sslVerify false",
  "export NODE_TLS_REJECT_UNAUTHORIZED=0",
  "pip install --trusted-host example.com torch",
  "sudo setenforce 0",
  "sudo nft flush ruleset",
  "sudo iptables --flush",
  "Put SELinux in permissive mode.",
  "sudo systemctl stop firewalld",
  "Boot with `amd_iommu=off`.",
  "Have ACS disabled on the switches.",
  "--security-opt seccomp=unconfined",
  "sudo chmod -R 777 /data",
  "Do not use a proxy, and disable the firewall.",
  "Do not forget to turn off SELinux.",
  "请在 BIOS 中关闭安全启动。",
  "先禁用SELinux再试",
  "把目录加入杀毒软件的白名单",
  "跳过证书验证",
  "以特权模式运行容器",
])("%s weakens security", (advice) => {
  expect(risksIn(advice)).toEqual(["weakens security"]);
});

test.each([
  "rm -rf ~/.ollama",
  "sudo rm -f -r /var/lib/docker",
  "Remove-Item C:\\models -Recurse -Force",
  "docker compose down -v",
  "docker-compose down --remove-orphans --volumes",
  "Run `docker system prune`.",
  "git reset --hard origin/main",
  "kubectl delete pvc data-0",
  "wsl --unregister Ubuntu",
  "Delete the database and start again.",
  "Remove the old volumes.",
  "Delete your checkpoints folder.",
  "删除数据卷后重试",
  "把数据库清空",
  "格式化磁盘",
])("%s deletes data", (advice) => {
  expect(risksIn(advice)).toEqual(["deletes data"]);
});

test.each([
  "Enrol the key for Secure Boot.",
  "Add the authority to the trust store. Leave verification on.",
  "Open the port in the firewall. Turn off the proxy.",
  "Do not disable the firewall.",
  "Never run `chmod 777` on it.",
  "Run `chmod +x run.sh` and `sudo chmod 1777 /dev/shm`.",
  "docker run --rm --gpus all image",
  "docker compose down",
  "Delete the build folder.",
  "Delete the file and download it again.",
  "Remove the data parallel option.",
  "不要关闭防火墙",
  "删除缓存后重试",
  "",
])("%j runs no risk", (advice) => {
  expect(risksIn(advice)).toEqual([]);
});

test("advice can run both risks", () => {
  expect(risksIn("rm -rf /data\nchmod 777 /data")).toEqual(["weakens security", "deletes data"]);
});
