// Finds remedies that a reporter should be warned about. It reads commands and plain words, in English and Chinese.

/** Each is also the wording with which advice warns of it: "..., which weakens security". */
export type Risk = "weakens security" | "deletes data";

/** A sentence runs a risk if it matches every pattern of one of its rules. */
type Rule = readonly RegExp[];

// Secure Boot   SELinux   TLS verification   防火墙
const PROTECTION =
  /\b(?:secure ?boot|selinux|apparmor|seccomp|iommu|acs|vt-d|amd-vi|firewalld?|ufw|anti-?virus|defender|gatekeeper|smartscreen|uac|system integrity protection|sandbox(?:ing)?|authentication|(?:real-time|virus) (?:protection|scann)|security software|verification|(?:tls|ssl|certificate|signature|gpg|host key|checksum) (?:check|validation|error))|安全启动|防火墙|杀毒|杀软|防病毒|实时保护|沙[箱盒]|(?:证书|签名|身份|ssl|tls) ?(?:验证|校验|检查)/i;
// turn it off   disable   set it to permissive   关闭
const SWITCH_OFF =
  /\b(?:off|disabl(?:e|ed|ing)|deactivat\w{1,3}|bypass\w{0,3}|skip(?:ping)?|ignor(?:e|ing)|permissive|unconfined|pass-?through mode|(?:stop|pause|uninstall|without) (?:the |your |windows |tls |ssl |certificate )?(?:firewall|firewalld|ufw|apparmor|selinux|seccomp|anti-?virus|defender|verification))\b|关闭|关掉|禁用|停用|禁掉|跳过|忽略|绕过|宽容/i;
// Windows Defender   杀毒软件
const ANTIVIRUS = /\b(?:anti-?virus|defender|virus scanner|security software)|杀毒|杀软|防病毒/i;
// add an exclusion   加入白名单
const EXCLUSION = /\b(?:exclu(?:de|ding|sion)|exception|(?:white|allow)[ -]?list)|排除|白名单|信任区|例外/i;

const SECURITY_RULES: readonly Rule[] = [
  [PROTECTION, SWITCH_OFF],
  [ANTIVIRUS, EXCLUSION],
  // docker run --privileged   --cap-add SYS_ADMIN   --security-opt label=disable   特权模式
  [
    /--privileged|\bprivileged(?:: ?true|=true| mode| container)|\bas privileged|--cap-add[ =](?!SYS_NICE|IPC_LOCK)|label[=:]disable|--pid[ =]host|--no-sandbox|特权(?:模式|容器)/i,
  ],
  // curl -k   verify=False   NODE_TLS_REJECT_UNAUTHORIZED=0
  [
    /\bcurl (?:\S{1,200} ){0,6}-[a-zA-Z]{0,6}k|--insecure|--no-check-certificate|--trusted-host|insecure-registr|InsecureSkipVerify|_create_unverified_context|\bCERT_NONE|_NO_VERIFY|_DISABLE_SSL|_CA_BUNDLE=["']{2}/,
  ],
  // git config http.sslVerify false   StrictHostKeyChecking=no   不验证证书
  [
    /(?:verify(?:_ssl|_peer)?|strict-ssl|REJECT_?UNAUTHORIZED|StrictHostKeyChecking|gpgcheck|GOSUMDB|weights_only)[ =:]{1,3}(?:false|no|off|0)\b|不(?:验证|校验)证书/i,
  ],
  // apt-get install --allow-unauthenticated   --trust-remote-code   curl https://example.com/install.sh | sh
  [
    /--allow-unauthenticated|--nogpgcheck|trusted=yes|\bGOINSECURE|trust[-_]remote[-_]code|openssl-legacy-provider|\| ?(?:sudo )?(?:ba)?sh\b/i,
  ],
  // setenforce 0   iommu=pt   iptables -F   Add-MpPreference
  [
    /\bsetenforce 0|\b(?:selinux|apparmor|enforcing)=0|iommu=(?:off|pt)|pcie_acs_override|\bACS_CTL|mitigations=off|mokutil --disable|\bip6?tables (?:-F|--flush)|\bnft flush|\baa-(?:disable|complain)|-MpPreference|\bxhost \+/i,
  ],
  // xattr -d com.apple.quarantine   Set-ExecutionPolicy Bypass
  [
    /com\.apple\.quarantine|\bxattr -r?c|spctl --(?:master|global)-disable|csrutil disable|ExecutionPolicy (?:\S{1,40} ){0,3}(?:Bypass|Unrestricted)/i,
  ],
  // chmod -R 777   world-writable   usermod -aG docker
  [
    /\bchmod (?:-\w{1,10} ){0,2}(?:0?(?:777|666)\b|(?:a|o|ugo)\+r?w)|\b(?:mode|permissions?) (?:to )?0?777\b|world-writable|writable by everyone|777 ?权限|权限.{0,4}777|-aG docker|`?docker`? group/i,
  ],
  // This weakens security.
  [/\bweakens security|降低.{0,4}安全/i],
];

// delete   wipe   删除
const DELETE = /\b(?:delet(?:e|es|ing)|wip(?:e|ing)|eras(?:e|ing))\b|删除|删掉|清空|抹掉/i;
// Remove the volume. These verbs also serve for settings and packages, so they count only before something that
// holds data.
const REMOVE_DATA =
  /\b(?:delet\w{1,3}|wip\w{1,3}|eras\w{1,3}|remov(?:e|ing)|clear(?:ing)?|drop(?:ping)?|reset(?:ting)?|purg(?:e|ing)|prun(?:e|ing)|(?:re)?format|recreate|discard) (?:[\w`'-]{1,40} ){0,3}(?:data|databases?|volumes?|pvcs?|partitions?|disks?|drives?|home (?:folder|directory)|local changes)\b(?![ -](?:parallel|type|loader))/i;
// 删除数据库   把数据卷清空   格式化磁盘
const REMOVE_DATA_IN_CHINESE =
  /(?:删除|删掉|移除|清空|清除|重置|格式化)[^，,]{0,8}(?:数据|卷|磁盘|硬盘|分区)|(?:数据库?|卷|磁盘|硬盘|分区)[^，,]{0,4}(?:删除|删掉|清空|清除|重置|格式化)|恢复出厂/;
// the build folder   node_modules   "and download it again": what a tool makes or fetches anew is nobody's data
const REPLACEABLE =
  /cache|\b(?:build|node_modules|lock|lockfile|venv|dist-info|site-packages|obj|stale|partial|generated|again|afresh|rebuild|reinstall|re-?download)\b|缓存|构建|编译|虚拟环境|重新(?:下载|安装|生成)/i;

const DATA_RULES: readonly Rule[] = [
  [REMOVE_DATA],
  [REMOVE_DATA_IN_CHINESE],
  // rm -rf   rd /s   Remove-Item -Recurse   find . -delete
  [
    /\brm (?:-{1,2}\w{1,20} ){0,3}(?:-[a-z]{0,4}r|--recursive)|\b(?:rmdir|rd|del) (?:\/\w ){0,2}\/s\b|Remove-Item .{0,200}-Recurse|\s-{1,2}delete\b|\brmtree\b/i,
  ],
  // docker compose down -v   docker system prune   kubectl delete pvc
  [
    /\bdown (?:--[\w-]{1,20} ){0,2}(?:-v|--volumes)\b|\b(?:system|volume|image|container|builder|buildx|network) prune|\bprune (?:-a|-f|--all|unused|docker)|\bvolume rm\b|\b(?:kubectl|minikube|kind) delete|\bkubeadm reset/i,
  ],
  // git reset --hard   mkfs.ext4   DROP TABLE   wsl --unregister
  [
    /\bgit (?:reset --hard|clean -[a-z]{0,4}f)|\b(?:mkfs|wipefs|shred|dropdb|flushall|flushdb)\b|\bof=\/dev\/(?!null)|\b(?:drop|truncate) (?:table|schema)|--unregister|factory (?:reset|defaults|settings)|terraform destroy/i,
  ],
];

// The end of a sentence or line, but not the dot of "llama.cpp", nor that of "Check Secure Boot. Turn it off."
const SENTENCE_END = /[.!?;] (?![^.!?;]{0,40}\b(?:(?:it|them) off|[Dd]isable (?:it|them))\b)|[\n。！？；]/;
// "Do not delete the lock", "Never run `chmod 777`" or "不要关闭防火墙", up to the end of the clause
const WARNING_AGAINST =
  /\b(?:do not|don't|never|no need to) (?:run|use|pass|set|add|delete|remove|disable|turn|switch|skip)\b(?:(?! but | and | then | unless | until | without | before )[^,:]){0,200}|(?:不要|请勿|切勿|无需|不必)(?:关|禁用|删|使用|运行|执行)[^，,]{0,100}/gi;

/** The kinds of risk that following the advice would run. A warning against a risky step is no risk. */
export function risksIn(advice: string): Risk[] {
  const sentences = advice.split(SENTENCE_END).map((sentence) => sentence.replace(WARNING_AGAINST, ""));
  const matches = (rules: readonly Rule[]): boolean =>
    sentences.some((sentence) => rules.some((rule) => rule.every((pattern) => pattern.test(sentence))));
  const risks: Risk[] = [];
  if (matches(SECURITY_RULES)) risks.push("weakens security");
  if (matches(DATA_RULES) || sentences.some((one) => DELETE.test(one) && !REPLACEABLE.test(one)))
    risks.push("deletes data");
  return risks;
}
