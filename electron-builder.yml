appId: app.session-loupe.desktop
productName: Session Loupe
artifactName: session-loupe-${version}-${os}-${arch}.${ext}
icon: resources/icon.png
directories:
  buildResources: packaging
# No update feed is written, and nothing is uploaded.
publish: null
# better-sqlite3 brings a Node-API binary for each system.
npmRebuild: false

files:
  - out/{main,preload,renderer}/**
  - resources/{icon.png,demos/**}
  - '!node_modules/better-sqlite3/{deps,src}/**'
  - '!node_modules/node-addon-api/**'
# Threads and the command run from real files. package.json says that those are ES modules.
asarUnpack:
  - package.json
  - out/main/**
  - resources/demos/**
  - node_modules/better-sqlite3/**
extraResources:
  - from: out/third-party-licenses
    to: third-party-licenses

electronFuses:
  # The installed command is this same program running as Node, so that it needs no other runtime.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  # The desktop page has no cookies, and their key would make macOS ask about the keychain at start.
  enableCookieEncryption: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false

fileAssociations:
  - ext: loupe
    name: SessionLoupe.Case
    description: Session Loupe case
    mimeType: application/x-session-loupe

win:
  target: [nsis, portable, zip]
  electronLanguages: [en-US, ja]
  extraResources:
    - from: packaging/windows
      to: bin
nsis:
  # One click installs under %LOCALAPPDATA%\Programs, with no administrator and no download.
  oneClick: true
  perMachine: false
  packElevateHelper: false
  differentialPackage: false
  installerLanguages: [en_US, ja_JP]
  artifactName: session-loupe-${version}-setup.${ext}
portable:
  # A folder for each start. With a shared one, a second start would delete the files of the first.
  unpackDirName: true
  artifactName: session-loupe-${version}-portable.${ext}

mac:
  target: [dmg]
  category: public.app-category.developer-tools
  # Signed ad hoc, which Apple silicon needs and the hardened runtime rejects.
  identity: '-'
  hardenedRuntime: false
  extraResources:
    - from: packaging/posix
      to: bin

linux:
  # No AppImage: its launcher turns Chromium's sandbox off. The workflow adds a .deb, which needs a home page.
  target: [tar.gz]
  category: Development
  executableName: session-loupe-app
  # Paths. With the default, %U, a file manager may pass file:// URLs.
  executableArgs: ['%F']
  syncDesktopName: true
  electronLanguages: [en-US, ja]
  extraResources:
    - from: packaging/posix
      to: bin
