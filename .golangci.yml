version: "2"

run:
  timeout: 15m

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocognit
    - gocritic
    - intrange
    - nolintlint
    - revive
    - rowserrcheck
    - thelper
    - unconvert
    - usestdlibvars
    - usetesting
  settings:
    gocognit:
      min-complexity: 25
    thelper:
      test:
        begin: false # it takes a test's body, passed to eachMode or eachHands, for a helper
    nolintlint:
      require-explanation: true
      require-specific: true
    depguard:
      rules:
        input:
          files: ["**/input/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd]
        devices:
          files: ["**/firmware/internal/device/{gpio,sdlinput,mapping}/*.go", "!$test"]
          list-mode: lax
          allow: [marquee/input$, marquee/firmware/internal/device/mapping$]
          deny: [{pkg: marquee/, desc: a device knows only the input package}]
        display:
          files: ["**/display/*.go", "**/display/**/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, marquee/input$, marquee/display$, golang.org/x/image]
        screen:
          files: ["**/firmware/internal/device/sdlscreen/*.go", "!$test"]
          list-mode: lax
          allow: [marquee/display$]
          deny: [{pkg: marquee/, desc: a screen knows only the display package}]
        contract:
          files: ["**/games/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, marquee/input$, marquee/display$]
        games:
          files: ["${config-path}/games/**", "!**/games/gametest/*", "!$test"]
          list-mode: lax
          allow: [marquee/input$, marquee/display, marquee/games]
          deny:
            - {pkg: marquee/, desc: "a game knows no device, neither program and nothing that they share"}
            - {pkg: github.com/veandco/go-sdl2, desc: games also run in the server and the browser}
        shared:
          files: ["**/internal/**/*.go", "!**/firmware/**", "!${config-path}/server/**", "!$test"]
          list-mode: lax
          allow: [marquee/input$, marquee/display, marquee/games$, marquee/games/band$, marquee/games/messages$, marquee/games/textfile$, marquee/internal/]
          deny:
            - {pkg: marquee/, desc: "shared code knows no single game, no device and neither program"}
            - {pkg: github.com/veandco/go-sdl2, desc: shared code has no cgo}
        matches:
          files: ["**/server/internal/matches/*.go", "!$test"]
          list-mode: lax
          deny:
            - {pkg: marquee/games/, desc: the match code names no game}
            - {pkg: marquee/server/internal/tiles, desc: the match code names no game}
        plumbing:
          files: ["**/firmware/internal/{disk,stored,credits}/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, marquee/games$, marquee/internal/playback$, marquee/internal/run$, marquee/internal/wire$, marquee/firmware/internal/disk$]
        session:
          files: ["**/firmware/internal/session/*.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - marquee/games$
            - marquee/internal/background$
            - marquee/internal/names$
            - marquee/internal/playback$
            - marquee/internal/run$
            - marquee/internal/wire$
            - marquee/firmware/internal/credits$
            - marquee/firmware/internal/disk$
            - marquee/firmware/internal/stored$
        ui:
          files: ["**/firmware/internal/ui/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, marquee/input$, marquee/display, marquee/games$, marquee/games/messages$, marquee/internal/names$, marquee/internal/show$]
        player:
          files: ["**/firmware/internal/screens/player/*.go", "!$test"]
          list-mode: strict
          allow:
            - $gostd
            - github.com/skip2/go-qrcode$
            - marquee/input$
            - marquee/display
            - marquee/games$
            - marquee/games/messages$
            - marquee/games/rush$
            - marquee/internal/background$
            - marquee/internal/lobby$
            - marquee/internal/names$
            - marquee/internal/playback$
            - marquee/internal/run$
            - marquee/internal/show$
            - marquee/internal/wire$
            - marquee/firmware/internal/credits$
            - marquee/firmware/internal/disk$
            - marquee/firmware/internal/namefilter$
            - marquee/firmware/internal/session$
            - marquee/firmware/internal/stored$
            - marquee/firmware/internal/ui$
        owner:
          files: ["**/firmware/internal/screens/owner/*.go", "!$test"]
          list-mode: lax
          deny:
            - {pkg: marquee/firmware/internal/screens/player, desc: what both kinds of screen need belongs in ui}
        services:
          files: ["**/firmware/internal/{backup,checkup,device,online,outbox,salvage,settings,store,system}/**", "!$test"]
          list-mode: lax
          deny:
            - {pkg: marquee/firmware/internal/screens, desc: "screens use services, and not the other way round"}
            - {pkg: marquee/firmware/internal/ui, desc: a service shows nothing}
        firmware:
          files: ["**/firmware/**/*.go"]
          list-mode: lax
          deny: [{pkg: marquee/server, desc: the cabinet reaches the server only over HTTP}]
        server:
          files: ["${config-path}/server/**"]
          list-mode: lax
          deny:
            - {pkg: marquee/firmware, desc: the server knows nothing of the cabinet's code}
            - {pkg: github.com/veandco/go-sdl2, desc: the server has no cgo}
  exclusions:
    presets: [std-error-handling]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [marquee]
