version: 1
id: rocket/later
kind: usage
title: the manifest is refused
draft: true
patterns: 'manifest \S+ was refused'
examples:
  match: "ValueError: manifest a.toml was refused"
