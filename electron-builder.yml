appId: app.matchwood.editor
productName: Matchwood

directories:
  # The default is dist, which would then be left out of the app.
  output: release
  buildResources: electron/resources

# Drawn from renderer/icon.svg at 1024 pixels. The Windows and macOS icons are made from it.
icon: electron/resources/icon.png

# Everything is bundled, so the app needs no node_modules.
files:
  - package.json
  - dist/main/**
  - dist/preload/**
  - dist/window/**
  - dist/samples/**
npmRebuild: false
publish: null

# Windows and macOS match only the last extension, so there Matchwood offers itself under
# "Open with" for JSON files, and never becomes their default.
win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  include: electron/resources/openWith.nsh

mac:
  target: dmg
  category: public.app-category.developer-tools
  fileAssociations:
    - ext: json
      name: Matchwood project
      role: Editor
      rank: Alternate

linux:
  target: [AppImage, tar.gz]
  category: Development
  fileAssociations:
    - ext: matchwood.json
      name: Matchwood project
      description: Matchwood project
      mimeType: application/x-matchwood-project
