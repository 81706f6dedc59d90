# See docs/guides/installing.md. Names under .invalid are placeholders: the project has no address.
appId: invalid.matricule.app
copyright: Copyright © The Matricule contributors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
publish: null

directories:
  output: dist
  buildResources: resources/icons/app

# Every library is bundled, and each bundle has their licences beside it.
files:
  - out/{main,preload,renderer}/**
  - resources/fonts/*.ttf
  - resources/fonts/*LICENSE*
  - resources/icons/*LICENSE*
  - resources/icons/app/128x128.png
  - LICENSE
npmRebuild: false
electronLanguages: [en, fr]

# Cookie encryption stays off: the app has no cookies, and it would ask for the keychain.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: matricule
    name: Matricule
    description: Matricule
    mimeType: application/x-matricule
    role: Editor
    rank: Owner

win:
  icon: resources/icons/app/icon.ico
  target:
    - { target: nsis, arch: x64 }
    - { target: portable, arch: x64 }
nsis:
  artifactName: ${name}-${version}-setup.${ext}
  oneClick: false
  # electron-builder supports file associations only in an installation for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
  deleteAppDataOnUninstall: false
  differentialPackage: false
  installerLanguages: [en_US, fr_FR]
portable:
  artifactName: ${name}-${version}-portable.${ext}
  # A folder for each launch, or a second one deletes the first one's files. The typings say false; the code tests true.
  unpackDirName: true

mac:
  icon: resources/icons/app/icon.icns
  category: public.app-category.role-playing-games
  target:
    - { target: dmg, arch: [x64, arm64] }
  # Electron 44 dropped macOS 12.
  minimumSystemVersion: '13.0'
  # With no certificate, an ad hoc signature: Apple Silicon runs nothing unsigned.
  identity: '-'
  hardenedRuntime: false
dmg:
  writeUpdateInfo: false

linux:
  icon: resources/icons/app
  category: Game;RolePlaying
  synopsis: Offline character manager
  maintainer: The Matricule contributors <maintainer@matricule.invalid>
  syncDesktopName: true
  desktop:
    entry:
      GenericName: Character manager
      GenericName[fr]: Gestionnaire de personnages
      Comment[fr]: Gestionnaire de personnages hors ligne pour Halo, Héros & Hérétiques et deux jeux de figurines
  target: [deb, AppImage]
deb:
  # electron-builder's own list, and two libraries that the program links besides.
  depends:
    - libgtk-3-0
    - libnotify4
    - libnss3
    - libxss1
    - libxtst6
    - xdg-utils
    - libatspi2.0-0
    - libuuid1
    - libsecret-1-0
    - libgbm1
    - libasound2t64 | libasound2
toolsets:
  # Its runtime is static. The default one needs FUSE 2, which recent Ubuntu lacks.
  appimage: '1.0.3'
appImage:
  # The default is --no-sandbox, even where the sandbox works.
  executableArgs: []

# A deb cannot be built without one.
extraMetadata:
  homepage: https://matricule.invalid
