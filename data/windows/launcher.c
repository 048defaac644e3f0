/* Carom.exe, at the top of the folder. It starts bin\carom.exe, which has to lie among its DLLs. */
#include <wchar.h>
#include <windows.h>

#define MAX_PATH_LETTERS 32768
#define PROGRAM L"\\bin\\carom.exe"

/* A double click inside a zip unpacks this file alone, so there are no catalogues to read. */
static const wchar_t incomplete[] =
    L"Carom needs its whole folder. Right-click the zip, choose Extract All, and start Carom from "
    L"the new folder.\n\n"
    L"Carom 需要完整的文件夹。请右键单击 zip 文件，选择“全部解压缩”，再从新文件夹中启动 Carom。\n\n"
    L"Carom 需要完整的資料夾。請在 zip 檔上按右鍵，選擇「解壓縮全部」，再從新資料夾啟動 Carom。";

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, wchar_t *arguments, int show) {
  (void)instance, (void)previous, (void)arguments;
  static wchar_t path[MAX_PATH_LETTERS + ARRAYSIZE(PROGRAM)];
  GetModuleFileNameW(NULL, path, MAX_PATH_LETTERS);
  wcscpy(wcsrchr(path, L'\\'), PROGRAM);

  STARTUPINFOW start = {
      .cb = sizeof start, .dwFlags = STARTF_USESHOWWINDOW, .wShowWindow = (WORD)show};
  PROCESS_INFORMATION process;
  if (CreateProcessW(path, GetCommandLineW(), NULL, NULL, FALSE, 0, NULL, NULL, &start, &process))
    return 0;
  MessageBoxW(NULL, incomplete, L"Carom", MB_ICONERROR);
  return 1;
}
