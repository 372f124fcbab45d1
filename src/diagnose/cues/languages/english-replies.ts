import type { Language } from "../language.js";

/** The English phrases with which a reporter answers the bot's advice. */
export const ENGLISH_REPLIES: Language = {
  "fix-confirmed": [
    [
      "that fixed it",
      /(?:^|[\n.,!] ?|\b(?:thanks|thank you|yes|yep|ok|great) )(?:that|this) (?:has )?(?:fixed|solved|resolved|fixes|solves|worked|works|helped|did (?:it|the trick)|was it)\b/,
    ],
    [
      "the suggested fix worked",
      /\b(?:the|your|suggested|bot's) (?:fix|suggestion|advice) (?:above )?(?:has )?(?:worked|works|helped|fixed|solved)\b|\bas suggested\b|\bthe bot (?:is|was) right/,
    ],
  ],
  solved: [
    [
      "that fixed it",
      /\b(?:fixed|solved|resolved|fixes|solves) (?:it|this|that|the (?:issue|problem|error)|my (?:issue|problem))\b|\b(?:did the trick|that was it|that helped)\b/,
    ],
    [
      "it works now",
      /\b(?:works|working|runs|running|starts|builds)(?: fine| well| perfectly| correctly)? now\b|\bnow (?:it |everything )?(?:works|runs|starts|builds|is working)|\b(?:that|this|it|fix|suggestion) (?:worked|works)(?:[\n.,!]|$| for me| perfectly| great| after)/,
    ],
    ["everything is fine now", /\b(?:is|'s|all) (?:fine|good|ok|okay) now\b|\bno more errors?\b|\byou can close\b/],
    [
      "it's working after a reinstall, and I no longer see the error",
      /\bit(?:'s| is) working(?:[\n.,!]|$| after| again)|\bno longer (?:see|get|have|hit) (?:the|this|that) (?:error|problem|issue)/,
    ],
    [
      "problem solved",
      /\b(?:problem|issue|error|it)(?: is| was| has been|'s)?(?: now)? (?:solved|fixed|resolved|gone)\b|(?:^|\n|thanks[,!.] )(?:solved|fixed|resolved)\b/,
    ],
  ],
  "solved-otherwise": [
    [
      "solved, and it was something else",
      /\bsomething (?:else|different|unrelated)\b|\b(?:actual|real) (?:cause|problem|issue|reason|culprit)\b|\b(?:another|a different|other) (?:cause|reason|way)\b|\bunrelated\b|\b(?:by itself|on its own)\b|\b(?:it|problem|issue|cause) was (?:actually|not)\b|\binstead\b/,
    ],
  ],
  "fix-failed": [
    [
      "that fixed nothing",
      /\b(?:fix(?:ed|es)|solve[ds]|changed|did|does) (?:absolutely |precisely )?(?:nothing|none)\b|\b(?:nothing|none of \w{1,5}) (?:has )?(?:fixed|solved|worked|helped)/,
    ],
    ["did the export, no dice", /\bno (?:dice|joy|success)\b|(?:^|\n)(?:the |still )?same\W{0,3}(?:\n|$)/],
    [
      "that didn't help",
      /(?:n't|\bnot|\bnever|\bdidnt|\bdoesnt) (?:seem to |really |yet |been )?(?:help|work|fix|solve|resolve|change anything|make (?:a|any) difference)/,
    ],
    [
      "I still get the same error",
      /\bstill (?:\w{1,12} ){0,2}(?:fail|crash|get|got|see|hav|happen|occur|broken|the same|there|error|not\b|hit|throw|persist|present|exist|say|show|can't|cannot|reproduc)/,
    ],
    [
      "no luck, same error",
      /\bsame (?:error|problem|issue|result|failure|crash|thing)\b(?! (?:is|was|has) (?:gone|fixed))|\bno (?:luck|change|effect|difference)\b|\bpersists\b|\bto no avail\b/,
    ],
    [
      "nothing changed, and the error came back",
      /\bnothing (?:has )?(?:changed|changes|helped|helps|worked|works)\b|\b(?:problem|issue|error|crash|it) (?:remains|continues|(?:is|came|comes|has come) back)\b|\bkeeps? (?:on )?(?:failing|crashing|happening|getting)\b/,
    ],
  ],
  "check-refutes": [
    [
      "nvcc is already on my PATH",
      /\b(?:is|are|was|were|it's) already (?:installed|there|set|present|on|in)\b|\balready (?:have|had|runs|works|installed)\b|\bcheck (?:passes|passed|is fine|succeeds|works)/,
    ],
    [
      "nvcc --version prints 12.4",
      /(?:--version| -v|-smi|\bwhich \w{1,20}) (?:\w{1,8} )?(?:works|runs|prints|shows|returns|gives|reports|says|outputs|is fine)(?! (?:nothing|now|no\b|[^\n]{0,30}not found))/,
    ],
    [
      "nvcc is installed",
      /\b(?:is|are) (?:definitely |correctly )?(?:installed|set|exported|(?:on|in) (?:my|the) \$?path)\b(?! now| to\b| up\b)/,
    ],
    ["i do have the toolkit installed", /\bi do have\b|\b(?:installed|there|set) already\b/],
  ],
  "more-trouble": [
    ["installed it. now:", /\b(?:now|after that|then|next) ?: ?(?:\n|$)|\bnext (?:error|problem|issue)\b/],
    [
      "this is what i get now",
      /\b(?:i (?:get|got|see)|it (?:says|shows|gives)) (?:this |that )?now\b|\bnow (?:it (?:says|shows|gives)|this\b|there is|i'm getting|getting)/,
    ],
    [
      "that fixed it, but now the server hangs",
      /\b(?:but|however,?|though) now\b(?! (?:it |everything )?works)|\bnow (?:i (?:get|see|have|hit|am getting)|it (?:hangs|crashes|fails))|\b(?:another|a different|a new) (?:error|problem|issue|crash)\b/,
    ],
  ],
  "the-check": [
    [
      "the check passes",
      /\b(?:the|that|your) (?:check|command)\b|^(?:\w{1,10},? ){0,2}(?:it|that)(?:'s| is| was) (?:\w{1,12} )?(?:installed|there|set)\b|\balready have it\b/,
    ],
  ],
  "has-just-repaired": [
    [
      "i installed it, and now the check passes",
      /\b(?:(?:re)?installed|added|exported|upgraded|updated|downgraded|stopped|killed|rebooted|did that)\b/,
      /(?<!\b(?:right|by|until|for) )\bnow\b/,
    ],
    [
      "after installing it, the check passes",
      /\bafter (?:i )?(?:(?:re)?install|add|export|upgrad|updat|downgrad|stopp|kill|reboot)(?:ing|ed)\b/,
    ],
  ],
  "reports-output": [
    ["it says absent", /\b(?:says|said|prints|printed|shows|gives|returns|outputs?|result|got)(?: is)?:? /i],
  ],
  "never-mind": [
    [
      "never mind, closing",
      /\bnever ?mind\b|\bnvm\b[,.]|\bduplicate of\b|\bmy (?:bad|mistake)\b|(?:^|[\n.,!] ?)closing\b/,
    ],
  ],
  question: [["will it be fixed?", /\?|\b(?:if|whether|hope|hopefully|once|until)\b/]],
  contrast: [["it works now, but the output is garbled", /\b(?:but|however|although|though|except)\b/]],
  workaround: [["my workaround works", /workaround/]],
  courtesy: [
    [
      "thanks a lot for the quick help!",
      /\b(?:thanks?|thank you|thx|cheers|many|so|very|much|a lot|again|all|for|the|your|quick|help|tip|hint|pointer|reply|answer|great|perfect|awesome|yes|yep|ok|okay|bot|sorry|noise|closing|this|issue|(?:you can|feel free to|please) close(?: it)?)\b/,
    ],
  ],
  "after-a-step": [
    [
      "it is working after a reinstall",
      /^ ?(?:it|now|for me|perfectly|fine|indeed)\b(?: now| for me)?|^ ?(?:after )?(?:an? |the |i )?(?:re)?(?:install|build|boot|start|upgrad|sett|add|export)\w{0,6}(?: [\w-]{1,20}){0,3}/,
    ],
  ],
  "error-is-gone": [["i no longer see the error", /\bno (?:longer|more)\b/]],
  hedge: [
    [
      "i doubt that fixed it",
      /n't\b|\b(?:not?|never|nothing|none|neither|nobody|cannot|hardly|barely|doubt|wish|thought|think|guess|believe|suppose|assume|said|says|claims?|told|heard|maybe|perhaps|probably|seem(?:s|ed)?|apparently|might|may|could|would|should|half|part(?:ly|ially)?|almost|mostly|sometimes|only|kind of|sort of|temporar\w{1,3}|briefly|once|yesterday|before|earlier|elsewhere|other|others|colleague|friend|yeah right|as if|still|yet)\b/,
    ],
  ],
};
