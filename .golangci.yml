version: "2"
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocritic, noinlineerr, nolintlint, revive, rowserrcheck, sqlclosecheck, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
  settings:
    depguard:
      # The arrows of docs/architecture.md. Each rule denies our packages but for those that it allows.
      rules:
        sudoku:
          files: ["**/sudoku/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
        on-sudoku-alone:
          files: ["**/sudoku/logic/*.go", "**/sudoku/puzzle/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sudokubot/sudokubot/sudoku$, github.com/sudokubot/sudokubot/sudoku/puzzle$]
          deny: &ours [{pkg: github.com/sudokubot/sudokubot, desc: see docs/architecture.md}]
        parse:
          files: ["**/parse/**", "!**/picture/internal/synth/*.go", "!$test"] # the trainer's boards include the bot's own pictures
          list-mode: lax
          allow:
            - github.com/sudokubot/sudokubot/sudoku$
            - github.com/sudokubot/sudokubot/sudoku/puzzle
            - github.com/sudokubot/sudokubot/parse
          deny: *ours
        intake:
          files: ["**/internal/intake/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sudokubot/sudokubot/sudoku, github.com/sudokubot/sudokubot/parse]
          deny: *ours
        on-positions:
          files: ["**/render/*.go", "**/internal/carry/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sudokubot/sudokubot/sudoku$, github.com/sudokubot/sudokubot/sudoku/puzzle]
          deny: *ours
        explain:
          files: ["**/internal/explain/*.go", "!$test"]
          list-mode: lax
          allow:
            - github.com/sudokubot/sudokubot/sudoku
            - github.com/sudokubot/sudokubot/parse
            - github.com/sudokubot/sudokubot/render
            - github.com/sudokubot/sudokubot/internal/intake
            - github.com/sudokubot/sudokubot/internal/report
            - github.com/sudokubot/sudokubot/internal/explain/msg
          deny: *ours
        on-the-domain:
          files: ["**/internal/game/*.go", "**/internal/report/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sudokubot/sudokubot/sudoku]
          deny: *ours
        store:
          files: ["**/internal/store/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sudokubot/sudokubot/sudoku, github.com/sudokubot/sudokubot/internal/game]
          deny: *ours
        dispatch:
          files: ["**/internal/dispatch/*.go", "!$test"]
          list-mode: lax
          allow: [github.com/sudokubot/sudokubot/internal/discord$, github.com/sudokubot/sudokubot/internal/monitor]
          deny: *ours
        bot:
          files: ["**/bot/**", "!**/cmd/bot/*.go", "!$test"]
          list-mode: lax
          deny: [{pkg: github.com/sudokubot/sudokubot/internal/store, desc: only cmd/bot chooses the store}]
        features:
          files: ["**/bot/internal/**", "!$test"]
          list-mode: lax
          allow: [github.com/sudokubot/sudokubot/bot/internal/ui, github.com/sudokubot/sudokubot/bot/internal/hints]
          deny: [{pkg: github.com/sudokubot/sudokubot/bot, desc: "checks, lessons and games do not call into each other"}]
        no-sudoku:
          files: ["**/internal/discord/*.go", "**/internal/discordtest/*.go", "**/internal/monitor/*.go", "!$test"]
          list-mode: lax
          deny: *ours
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
