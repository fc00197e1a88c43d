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

# By default, anything on the machine could run the signed app as plain Node.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true

# A .deb must name a homepage and a maintainer. These are reserved example addresses: put the
# studio's own here before handing one out.
extraMetadata:
  homepage: https://matchwood.example
  author:
    name: Matchwood maintainers
    email: maintainers@matchwood.example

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
  # Signed ad hoc, since Apple Silicon calls an unsigned app damaged. The hardened runtime would
  # then refuse Electron's own frameworks.
  identity: '-'
  hardenedRuntime: false
  category: public.app-category.developer-tools
  fileAssociations:
    - ext: json
      name: Matchwood project
      role: Editor
      rank: Alternate

linux:
  # Only the .deb keeps the association: AppImage skips an extension that has a dot in it.
  target: [deb, AppImage, tar.gz]
  category: Development
  syncDesktopName: true
  fileAssociations:
    - ext: matchwood.json
      name: Matchwood project
      description: Matchwood project
      mimeType: application/x-matchwood-project
