appId: app.matchwood.editor
productName: Matchwood

directories:
  # The default is dist, which would then be left out of the app.
  output: release

# Everything is bundled, so the app needs no node_modules.
files:
  - package.json
  - dist/main/**
  - dist/preload/**
  - dist/window/**
  - dist/samples/**
npmRebuild: false
publish: null

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  target: dmg
  category: public.app-category.developer-tools

linux:
  target: [AppImage, tar.gz]
  category: Development
