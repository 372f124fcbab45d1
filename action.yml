name: Traceback Triage
description: Finds the root cause in the logs pasted into an issue, explains known faults and labels the issue.
branding:
  icon: crosshair
  color: orange

inputs:
  github-token:
    description: "A token with `issues: write`, `contents: read` and `pull-requests: read`."
    default: ${{ github.token }}
  config-path:
    description: The config file on the default branch. The default one is optional.
    default: .github/traceback-triage.yml
  dry-run:
    description: Write nothing, and show in the job summary what would be written.
    default: "false"
  issue-number:
    description: The issue to triage in place of the event's, or `all` to label every open issue.
  backfill-comments:
    description: With `issue-number` set to `all`, post comments as well as labels.
    default: "false"
  model-url:
    description: For a second opinion, the base of an OpenAI-compatible API. It is sent a digest of each failure.
  model:
    description: The model to ask there.
  model-key:
    description: That API's key, from a secret.

outputs:
  verdict:
    description: "`environment`, `usage`, `upstream`, `project`, `unknown` or `none`."
  signatures:
    description: The ids of the known faults that matched, separated by commas.
  suggest-close:
    description: "`true` if the bot suggests closing the issue, otherwise `false`."
  diagnosis:
    description: The whole diagnosis as JSON, or `null` if the issue was left alone.
  skipped:
    description: Why the issue was left alone. Empty if it was not.
  version:
    description: The version of the project that the reporter runs, or empty.
  components:
    description: The labels of the components that the failure is in, separated by commas.
  related:
    description: The numbers of earlier issues with the same failure, separated by commas.
  brief:
    description: A defect's brief as Markdown, or empty. It quotes the report, so pass it to a script through `env`.

runs:
  using: node24
  main: dist/action.js
