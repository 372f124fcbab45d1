import type { WordedCue } from "./cue.js";

/** Signs that the reporter is filing a defect. Set-up faults seldom show them, whatever the facts are. */
export const FIRM_CUES: readonly WordedCue[] = [
  {
    id: "discusses-the-code",
    effect: "firm",
    reason: "the report discusses the project's code or a change to it",
    patterns: [
      // https://github.com/owner/name/blob/main/loader.py#L42
      /SOURCE_FILE|IDENTIFIERS|\bin the debugger\b|\b(?:look(?:ed|ing)|dug|digging) (?:at|into|through) the (?:source|code)\b/,
      // this looks related to PR 1316
      /CHANGE|HEADING first bad commit|\b(?:pr|pull request)(?: #?|#)\d|\bchanges? (?:made )?(?:in|from) #\d/,
      // after debugging, the root cause seems to be the cache
      /\bafter (?:some )?debugging\b|\bi (?:debugged|traced (?:it|this|the))|\broot cause (?:is|was|seems|appears)\b|\bnarrowed (?:it|this) down\b/,
      // python -m pytest tests/models
      /\bpytest (?:-\w{1,4} ){0,3}(?:\.\/)?tests?\//,
      // 看了源码
      /(?:看了?|阅读|分析|排查)了?一?下?(?:源码|代码)/,
    ],
  },
  {
    id: "asks-for-a-change",
    effect: "firm",
    reason: "the report asks for a change to the project or its documentation",
    patterns: [
      // I suggest adding a switch
      /\b(?:i|we)(?: would|'d)? (?:suggest|propose|recommend)\b|\bit would be (?:nice|great|good|better|helpful) (?:to|if) (?!you could help|some|any)|\b(?:(?:could|can) (?:you|we)|please) (?:add|bump|pin|relax|publish|lower|minimi[sz]e|bundle|ship|consider)\b/,
      // it should print a message and not crash
      /\bshould(?:n't| not) (?:be )?(?:need|requir|depend|crash|abort)|\b(?:PROJECT|we) should (?!be\b|see|get|have)|\b(?:instead of|rather than) (?:crashing|aborting|failing)|\bgracefully\b/,
      // I would expect it to accept both
      /\bi(?: would|'d) expect\b|\b(?:easy|simple|quick|possible|potential) (?:fix|solution) (?:is|would|could|might)\b/,
      // [Docs] Wrong flag in the quick start
      /TITLE \W{0,2}(?:docs?|documentation)[\]:]/,
      // the README is out of date
      [
        /\b(?:readme|docs?|documentation)\b/,
        /\b(?:outdated|out of date|incorrect|is wrong|still (?:says|lists|mentions|shows))/,
      ],
      // the flag is still in the README
      /\bstill (?:\w{1,10} )?in the (?:readme|docs?|documentation)/,
      // 建议增加一个开关
      /(?:建议|希望|能否)(?:官方|可以|能)?(?:增加|添加|修改|修复)|文档(?:已经?)?(?:有误|过时|写错)/,
    ],
  },
  {
    id: "states-a-defect",
    effect: "firm",
    reason: "the title describes a defect",
    patterns: [
      // the new scheduler breaks streaming
      [
        /TITLE/,
        /\b(?:breaks|broke|(?:is|are|seems) broken|ignores|is ignored|leaks?|should(?! i\b| we\b)|incorrect(?:ly)?|wrongly|misleading|too (?:strict|high))\b/,
      ],
      // a long prompt causes a crash; streaming does not work with LoRA
      [
        /TITLE/,
        /\b(?:caus(?:es|ing)|crashes (?:when|with|if|on|under)|(?:not|n't) work(?:ing)? (?:with|when|if|for))\b/,
      ],
      // the loader takes the draft's limit instead of the target's
      [/TITLE/, /\binstead of\b|\b(?:not|n't) match (?:the )?(?:current|latest)\b/],
      // 长输入导致崩溃
      [/TITLE/, /导致|不生效/],
      // the wheel comes without its libraries
      [
        /TITLE/,
        /\b(?:(?:comes|ships|shipped|published) without|(?:missing|absent) (?:in|from) (?:the )?(?:v?\d|release|wheel|docker|image|package|requirements)|not (?:included|bundled|packaged|shipped))/,
      ],
    ],
  },
  {
    id: "after-a-while",
    effect: "firm",
    reason: "it fails only now and then, or after running for a while",
    patterns: [
      // it crashes after a few hours
      /\b(?:after|(?:run|runs|ran|running|serving|works|fine) for) (?:running |serving )?(?:for )?(?:about |around )?(?:a while|some time|a (?:long )?period|(?:a few|several|some|many|\d{1,6}) (?:hours|days|requests))/,
      // it fails at random under load
      /\b(?:intermittent|sporadic|occasional|random)ly\b|\b(?:intermittent|sporadic)\b|\bunder (?:heavy |high )?(?:load|concurrency)|\bhigh concurrency|\bstress test/,
      // the log shows answered requests
      /SERVED/,
      // 运行一段时间后
      /一段时间|几个?小时后|偶[发现尔]|随机(?:出现|崩|报错)|压测|高并发/,
    ],
  },
];
