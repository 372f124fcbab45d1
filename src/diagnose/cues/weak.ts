import type { WordedCue } from "./cue.js";

/** Cues that a sure signature, or facts that bear it out, can outweigh. */
export const WEAK_CUES: readonly WordedCue[] = [
  {
    id: "own-artefact",
    effect: "weak",
    about: "installation",
    reason: "it happens with the project's own image or package",
    patterns: [
      // the official Docker image
      /IMAGE|\b(?:official|PROJECT(?:'s)?|your|provided|pre-?built|released?|nightly|latest) (?!in |on |with |inside )(?:[\w.]{1,12} ){0,2}(?:image|docker|dockerfile|container|wheels?|binar(?:y|ies))\b/,
      // built from docker/mooncake.Dockerfile
      /\b(?:repo|repository|project)(?:'s)? (?:own )?(?:image|docker)|[\w-][./]dockerfile|\bdockerfile\.[a-z]|\bthe bundled\b/,
      // 官方镜像
      [/官方/, /镜像|容器|docker|whl|wheel|安装包/],
    ],
  },
  {
    id: "as-documented",
    effect: "weak",
    reason: "the report follows the project's own example or instructions",
    patterns: [
      // I followed the integration guide
      /\b(?:follow(?:ed|ing)|according to|as (?:described|documented|shown) in|as per) (?:the |your |this )(?:[\w-]{1,20} ){0,3}(?:guide|instructions?|readme|docs?|documentation|tutorial|quick ?start)/,
      // the server example from the API reference
      /\b(?:official|provided|your|documented) (?:example|sample|demo|script|command)|\b(?:example|sample|command|script)s? (?:code )?(?:from|in) the (?:\w{1,12} )?(?:readme|docs?|documentation|reference|repo|guide)/,
      // 按照官方文档
      [/按照?|根据|参[考照]/, /文档|教程|readme|示例|指南/],
      // 官方示例
      /官方的?(?:示例|例子|脚本|demo)/,
    ],
  },
  {
    id: "unreleased-build",
    effect: "weak",
    about: "installation",
    reason: "it happens with an unreleased build",
    patterns: [
      // I built the main branch
      /\b(?:main|master) branch\b|\blatest (?:main|master|commit|nightly)\b|\b(?:PROJECT nightly|nightly (?:build|wheel|release))/,
      // 主分支
      /(?:主|main ?|master ?)分支/,
    ],
  },
  {
    id: "one-model-or-flag",
    effect: "weak",
    reason: "only one model or option fails",
    patterns: [
      // it only happens with pipeline parallelism
      /\bonly (?:happens|occurs|fails|crashes|appears|shows up|seen) (?:with|when|for|if)\b|\b(?:happens|occurs|fails|crashes|busy) only (?:with|when|for|if)\b/,
      // other models work
      [
        /\bother (?:\w{1,12} )?(?:models|backends|quants|options)\b/,
        /\b(?:work|fine|ok\b|without (?:any )?(?:trouble|problem|issue|error))/,
      ],
      // without the flag there is no problem
      [
        /\b(?:without|disabl(?:e|ing)|remov(?:e|ing)|turn(?:ing)? off) /,
        /\bworks\b|\bno (?:problem|issue|error)|\b(?:is|runs) (?:fine|ok)|goes away|disappears/,
      ],
      // it works if I disable the cache
      /\bworks (?:fine |well )?(?:without|(?:if|when) i (?:disable|remove))/,
      // 其他模型正常
      [/(?:其[他它]|别的)的?模型|不加|去掉|关闭|不开启?|不使?用/, /正常|可以|没有?问题/],
      // 只有这个模型报错
      [/只有/, /报错|失败|出现/],
    ],
  },
  {
    id: "check-passes",
    effect: "weak",
    about: "installation",
    reason: "the report shows that the usual check passes",
    patterns: [
      // nvcc --version works
      /(?:--version|nvidia-smi|rocminfo|is_available\(\)) (?:\w{1,8} )?(?:works|runs fine|is fine|(?:returns|is) true)/,
      // the library is definitely installed
      /\b(?:is|are) (?:already|definitely|indeed|correctly) (?:installed|present|there|set)|\b(?:file|library|directory|path) (?:does|definitely) exists?|\b(?:is|are) (?:on|in) (?:my|the) \$?path\b/,
      // the port is free
      /\bport (?:\d{2,5} )?is (?:free|not (?:in use|used|occupied))|\b(?:plenty of|more than enough|there is enough|have enough) (?:free )?(?:gpu |disk )?(?:memory|v?ram|space)/,
      // 确认已经安装
      [/确认|确定|明明|确实/, /安装|存在|装了|没有?被?占用/],
      // 显存充足
      /(?:显存|内存|空间)是?(?:充足|足够)/,
      // even after installing libssl-dev
      /\b(?:even after|despite|in spite of) (?:re)?(?:installing|setting|having)|\b(?:have|had|'ve) already installed/,
    ],
  },
];
