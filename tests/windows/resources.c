/* resources PROGRAM: prints the sizes of icon that Windows can load from it, and its versions. */
#include <stdio.h>
#include <windows.h>

static void print_icons(const wchar_t *path) {
    static const int SIDES[] = {16, 48, 256};
    HMODULE program = LoadLibraryExW(path, NULL, LOAD_LIBRARY_AS_DATAFILE);
    for (size_t i = 0; program && i < ARRAYSIZE(SIDES); i++) {
        if (LoadImageA(program, MAKEINTRESOURCEA(1), IMAGE_ICON, SIDES[i], SIDES[i], 0))
            printf("%d\n", SIDES[i]);
    }
}

static void print_versions(const wchar_t *path) {
    static DWORD block[1024];
    void *found = NULL;
    UINT size = 0;
    if (!GetFileVersionInfoW(path, 0, sizeof block, block)) return;
    if (VerQueryValueW(block, L"\\StringFileInfo\\040904B0\\ProductVersion", &found, &size))
        printf("%ls\n", (const wchar_t *)found);
    if (!VerQueryValueW(block, L"\\", &found, &size)) return;
    const VS_FIXEDFILEINFO *numbers = found;
    printf("%d.%d.%d\n", HIWORD(numbers->dwFileVersionMS), LOWORD(numbers->dwFileVersionMS),
           HIWORD(numbers->dwFileVersionLS));
}

int wmain(int argc, wchar_t **argv) {
    if (argc != 2) return 2;
    print_icons(argv[1]);
    print_versions(argv[1]);
    return 0;
}
