name: Traceback triage

on:
  issues:
    types: [opened, edited, reopened, unlabeled, assigned]
  issue_comment:
    types: [created, edited, deleted]
  workflow_dispatch:
    inputs:
      issue-number:
        description: An issue's number, or "all" to label every open issue
        required: true
      dry-run:
        description: Preview only
        type: boolean
        default: true
      comments:
        description: With "all", comment as well
        type: boolean

permissions:
  contents: read
  issues: write
  pull-requests: read

jobs:
  triage:
    if: >-
      !github.event.issue.pull_request && (github.event_name != 'issue_comment' ||
      github.event.comment.user.login == github.event.issue.user.login ||
      startsWith(github.event.comment.body, '/triage'))
    runs-on: ubuntu-latest
    concurrency: traceback-triage-${{ github.event.issue.number || inputs.issue-number }}${{ inputs.dry-run && '-preview' || '' }}
    steps:
      - uses: traceback-triage/traceback-triage@v1
        with:
          issue-number: ${{ inputs.issue-number }}
          dry-run: ${{ inputs.dry-run || false }}
          backfill-comments: ${{ inputs.comments || false }}
          model-url: ${{ vars.TRIAGE_MODEL_URL }}
          model: ${{ vars.TRIAGE_MODEL }}
          model-key: ${{ secrets.TRIAGE_MODEL_KEY }}
