import { it } from "vitest";
import { maskSecrets } from "../../../src/log/secrets/mask.js";
import { expectMasked } from "./marked.js";

const check = (marked) => expectMasked(maskSecrets, marked);

it.each([
  ...[..."#?/\\@:%&!$^*()[]{}<>|;,'\"=+~ "].map((mark) => `postgres://app:«Sum${mark}mer»@db.example.test/x`),
  ...[..."#?/"].map((mark) => `postgres://app:«2024${mark}Summer»@db:5432/x`),
  "postgres://app:«#Summer»@db/x",
  "postgres://first.last:«2024#Summer»@db.example.test/x",
  "postgres://app:«<Summer>7»@db.example.test/x",
  "postgres://app:«$ummer»@db.example.test/x",
  "postgres://app:«Summer=»@db.example.test/x",
  "postgres://app:«Summer/»@db.example.test/x",
  "postgres://app:«夏天2024»@db.example.test/x",
  "smtp://bob@example.test:«Summer»@mail.example.test:587",
  "redis://:«Summer»@[::1]:6379/0",
  "mongodb://app:«Summer»@a.example.test:27017,b.example.test:27017/x",
  "proxy bob:«Summer»@proxy.example.test:3128 refused",
  "rsync bob:«Summer»@files.example.test/a",
  '{"url":"amqp://app:«Summer»@mq","mail":"bob@example.test"}',
])("masks the password in %s", check);

it.each([
  "http://gateway:8000/users?mail=bob@example.test",
  "https://example.test:8443/team/repo.git@main",
  "http://gateway:5173/@vite/client",
  "git+ssh://git@example.test:team/repo.git@v1",
  "postgres://app:$DB_PASSWORD@db/x",
  "postgres://app:<password>@db/x",
  '{"url":"http://gateway:80","mail":"bob@example.test"}',
  "http://[::1]:8000/a@b",
  "image rocket:1.2@sha256:12345678",
  "mailto:bob@example.test",
])("finds no password in %s", check);
