import type { WordedCue } from "./cue.js";

/** Cues that always block blame. */
export const STRONG_CUES: readonly WordedCue[] = [
  {
    id: "last-good-version",
    effect: "strong",
    reason: "the report says that an earlier version worked",
    patterns: [
      // this is a regression
      /(?<!linear |logistic |not a )\bregression\b|\bbisect|\bused to (?:work|run|build)|\bno longer (?:works?|starts?|builds?|compiles?|runs?|loads?)/,
      // it worked with 0.5.2
      /(?<!not |n't )\b(?:work(?:s|ed|ing)?|fine|ok)(?: fine| well| correctly| normally| perfectly)? (?:in|on|with|under|until|for) (?:the )?(?:PROJECT[ =]{0,2})?(?:version |release |build |commit )?(?:v?\d{1,2}\.\d|b\d{4})/,
      // v0.5.2 works
      /(?:\bv|PROJECT[ =]{0,2}|version |(?<![\w.])(?=0\.))\d{1,2}\.[\w.]{1,14},? (?:it |this )?(?:works|worked|(?:is|was) (?:fine|ok|working|normal)|(?:runs|ran) (?:fine|well|ok))/,
      // the previous release was fine
      [
        /\b(?:previous|earlier|older|old|prior) (?:PROJECT )?(?:version|release|build|commit|image)/,
        /\b(?:(?<!not |n't )work|fine|ok\b|no (?:such )?(?:problem|issue|error))/,
      ],
      // it worked before the last release
      [
        /(?<!not |n't )\bwork(?:s|ed|ing)\b/,
        /\b(?:before|previously|(?:previous|earlier|older) (?:version|release|build|commit))/,
      ],
      // it previously worked
      /\bpreviously work|\b(?:stopped working|(?:work|build|compile|run) any ?more)\b/,
      // after updating to 0.5.3
      /\b(?:after|since|when) (?:i |we )?(?:updat|upgrad)(?:e|ed|ing) (?:to|from|PROJECT)|\b(?:updat|upgrad)(?:ed|ing) (?:PROJECT )?from v?\d/,
      // 2.0.0 pulls the libraries in and 2.0.1 does not
      [
        /\d\.\d{1,3} [a-z]/,
        /\b(?:and|but|while|whereas) (?:not (?:in |with |on )?v?\d{1,2}\.\d|v?\d{1,2}\.[\d.]{1,8} (?:does not|doesn't|fails))/,
      ],
      // it cannot run in build 4409 but can run in 4406
      /\bbut (?:it )?(?:can run|runs|works|worked) (?:in|on|with) (?:release|build|version)?[ -]?[bv]?\d{4}\b/,
      // since installing the latest nightly
      /\b(?:since|starting (?:from|with)) (?:installing |pulling )?(?:the )?(?:PROJECT )?(?:version |release |build )?(?:v?\d{1,2}\.\d|b\d{4}|#\d|commit|latest|last (?:update|release))/,
      // introduced by #26247
      /\b(?:introduced|caused|broken|broke|started) (?:in|by|with|after|since) (?:the |this )?(?:v?\d{1,2}\.\d|#\d|pr\b|commit|https:\/\/github|[\da-f]{7,40}\b)|\b(?:after|before) (?:this |the )?(?:commit|pr\b|#\d)/,
      // rolling back helps
      /\b(?:(?:i |we )revert|revert(?:ing|ed)|roll(?:ing|ed)? ?back|downgrad(?:e|ed|ing)) (?:back )?(?:to|PROJECT|this|that|#\d|commit)|\b(?:last|known)[ -](?:good|working)\b/,
      // 之前的版本正常
      [/(?:之前|以前|旧|老|上一?个)的?版本/, /正常|可以|没有?问题/],
      // 升级到新版后
      [/(?:升级|更新)(?:到|至| ?PROJECT)/, /后/],
      // 0.5.2 版本是正常的
      /回退|回滚|\.\d\d? ?(?:版本)?[上下中]?是?(?:正常|可以|没有?问题)/,
    ],
  },
  {
    id: "names-the-fault",
    effect: "strong",
    reason: "the report points at a place in the project's code",
    patterns: [
      // the bug is in load_weights()
      /\b(?:bug|problem|issue|culprit|root cause|fault) (?:is|lies|seems to be|appears to be|comes) (?:in|at|from) (?:the )?(?:function |method |line \d|[\w/.]{1,80}(?:\(\)|\.(?:py|cc|cpp|cu|go|rs|js|ts|java)\b)|[a-z]{1,20}_\w)/,
      // I can send a pull request
      /DIFF|HEADING (?:root cause|fix\b)|\b(?:proposed|suggested) (?:fix|patch)|\b(?:submit|open|send|make|raise|create) a (?:pr|pull request|patch)\b|\b(?:this|following|my) (?:patch|diff) (?:fixes|solves|works)/,
      // the port is hard-coded
      /\bhard-?coded\b|\brace condition\b|\boff[- ]by[- ]one\b|\bmemory leak|\b(?:undeclared|missing) dependency\b/,
      // 问题出在 load_weights 函数
      [/(?:问题|错误|bug) ?(?:出在|在于|位于)/, /函数|方法|代码|\.py|\.cpp/],
      // 端口写死了
      /硬编码|写死|内存泄[漏露]|提交?(?:一?个)? ?pr/,
    ],
  },
  {
    id: "own-ci",
    effect: "strong",
    reason: "it fails in the project's own CI",
    patterns: [
      // the nightly test is flaky
      /CI_RUN|HEADING [^\n]{0,20}failing test|\bci (?:failure|is (?:broken|failing|red))|\[(?:ci|ci failure|flaky)\]|\bflaky\b|\b(?:PROJECT|nightly|your|upstream|main) ci\b/,
      // CI 失败
      /(?:\bci|流水线|门禁) ?(?:失败|报错|挂了|不通过)/,
    ],
  },
];
