version: 1
id: rocket/which-link
kind: question
title: the link's kind decides what a stall means
patterns: 'link \d+ stalled'
ask: Is that link RDMA or TCP?
answeredBy: "(?i)rdma|tcp"
examples:
  match: "TimeoutError: link 3 stalled"
