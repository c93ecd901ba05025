version: "2"
run:
  build-tags: [e2e]
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, nolintlint, revive, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, center, initialize, synthesize, synthesized, synthesizes, synthesizer, rasterize, rasterized, rasterizes]
    revive:
      rules:
        - name: error-return
        - name: error-strings
        - name: exported
        - name: indent-error-flow
        - name: package-comments
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: superfluous-else
        - name: unreachable-code
        - name: unused-parameter
        - name: var-naming
          arguments: [[RAM]] # here, ramming
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
