; Installs Carom for one user, without an administrator. build-packages defines:
;   TREE     the folder to pack          VERSION  such as 1.0.0
;   REMOVAL  a file of commands that     ICON     the .ico file
;            delete just what TREE has   OUTPUT   the installer to write
Unicode true
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name Carom
OutFile "${OUTPUT}"
BrandingText "Carom ${VERSION}"

!define PROGRAM "$INSTDIR\bin\carom.exe"
!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Carom"
InstallDir "$LOCALAPPDATA\Programs\Carom"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Carom
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Carom Setup"
VIAddVersionKey /LANG=0 LegalCopyright "The Carom contributors, MIT licence"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!include MUI2.nsh
!include FileFunc.nsh
!include LogicLib.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE TradChinese

LangString RUNNING ${LANG_ENGLISH} "Carom is running. Save your work, close it, and try again."
LangString RUNNING ${LANG_SIMPCHINESE} "Carom 正在运行。请保存并关闭它，然后重试。"
LangString RUNNING ${LANG_TRADCHINESE} "Carom 正在執行。請儲存並關閉它，然後再試一次。"
LangString SCENE ${LANG_ENGLISH} "Carom scene"
LangString SCENE ${LANG_SIMPCHINESE} "Carom 场景"
LangString SCENE ${LANG_TRADCHINESE} "Carom 場景"
LangString FONTS ${LANG_ENGLISH} "Reading the fonts…"
LangString FONTS ${LANG_SIMPCHINESE} "正在读取字体…"
LangString FONTS ${LANG_TRADCHINESE} "正在讀取字型…"

; A program that runs cannot be opened for writing.
!macro AwaitExit PATH
  ${DoWhile} ${FileExists} "${PATH}"
    ClearErrors
    FileOpen $0 "${PATH}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

Section
  !insertmacro AwaitExit "${PROGRAM}"
  !insertmacro AwaitExit "$INSTDIR\bin\carom-cli.exe"
  ; Only the older version knows which files are its own.
  ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${TREE}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  WriteRegStr HKCU "${CLASSES}\.carom" "" Carom.Scene
  WriteRegStr HKCU "${CLASSES}\Carom.Scene" "" "$(SCENE)"
  WriteRegStr HKCU "${CLASSES}\Carom.Scene\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\Carom.Scene\shell\open\command" "" '"${PROGRAM}" "%1"'
  ${RefreshShellIcons}

  WriteRegStr HKCU "${ENTRY}" DisplayName Carom
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM},0"
  WriteRegStr HKCU "${ENTRY}" Publisher "The Carom contributors"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0

  ; The shortcut starts in this folder, and so does Carom's first file chooser.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Carom.lnk" "${PROGRAM}"

  ; The first text that Carom draws waits for a scan of every font: better here than in class.
  DetailPrint "$(FONTS)"
  InitPluginsDir
  nsExec::Exec '"$INSTDIR\bin\carom-cli.exe" render moving-target -o "$PLUGINSDIR\first.png"'
  Pop $0
SectionEnd

; Scenes stay wherever they were saved, even in Carom's own folder. So do drafts and settings.
Section Uninstall
  !insertmacro AwaitExit "${PROGRAM}"
  !insertmacro AwaitExit "$INSTDIR\bin\carom-cli.exe"
  !include "${REMOVAL}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Carom.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.carom" ""
  ${If} $0 == Carom.Scene
    DeleteRegKey HKCU "${CLASSES}\.carom"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\Carom.Scene"
  DeleteRegKey HKCU "${ENTRY}"
  ${RefreshShellIcons}
SectionEnd
