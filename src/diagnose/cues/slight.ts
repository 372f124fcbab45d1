import type { WordedCue } from "./cue.js";

/** Cues that call for a look by a maintainer, or that bear a fault out. */
export const SLIGHT_CUES: readonly WordedCue[] = [
  {
    id: "has-a-workaround",
    effect: "caution",
    reason: "the report already has a workaround",
    patterns: [
      // as a workaround I set the variable
      /\b(?:as a|my|the|current|temporary|one|full|found a) workaround|\bworkaround (?:is|was|solved|fixed)\b|workaround:|HEADING workaround|\bwork(?:ed|ing)? around (?:it|this)\b/,
      // installing libcurl4 helps
      [
        /\b(?:installing|setting|adding|removing|pinning) /,
        /\b(?:helps|(?:fixes|fixed|solves|solved|resolves|resolved) (?:it|this|the))\b/,
      ],
      // 临时解决办法
      /临时(?:解决|方案)|规避|绕过/,
    ],
  },
  {
    id: "fresh-install",
    effect: "caution",
    about: "installation",
    reason: "it happens on a fresh installation",
    patterns: [
      // I installed everything from scratch
      /\b(?:fresh|clean|brand[- ]new) (?:\w{1,12} )?(?:install|env|venv|virtual|clone|checkout)|\bfrom scratch\b/,
      // 全新的环境
      [/全新|干净|新建/, /环境|安装/],
    ],
  },
  {
    id: "questions-the-design",
    effect: "caution",
    reason: "the report asks whether the project should behave this way",
    patterns: [
      // is that intended?
      /\bis (?:this|that|it) (?:intended|intentional|by design)|\bsupport (?:is )?planned|\bany plans?\b|\bplease support\b/,
      // 是否有计划支持
      /有没?有?计划|什么时候(?:能|可以)?支持|是否符合预期/,
    ],
  },
  {
    id: "fails-without-project",
    effect: "support",
    reason: "it fails without the project too",
    patterns: [
      // it also fails in plain PyTorch
      /\b(?:also (?:fails|happens|occurs|crashes)|same (?:error|problem|issue)) (?:\w{1,10} )?(?:without PROJECT|outside (?:of )?PROJECT|(?:with|in) (?:plain|pure|bare) )/,
      // even without the project it fails
      [/\bwithout PROJECT/, /\b(?:it (?:also |still )?fails|same error)\b/],
      // nvidia-smi fails too
      /(?:nvidia-smi|rocminfo|nvcc --version|import torch) (?:also fails|fails (?:too|as well))|is_available\(\) (?:also )?(?:returns|is) false/,
      // 不用 PROJECT 也报错
      /不使?用 ?PROJECT[ ，]?也|nvidia-smi ?也(?:报错|失败|不行)/,
    ],
  },
];
