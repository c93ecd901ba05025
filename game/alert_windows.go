package game

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// systemAlert returns a way to show a message if nobody would read it on standard error, or else nil. A double-clicked
// program has a console to itself, which Ebitengine frees, and which would anyway close with the program.
func systemAlert() func(message string) {
	kind, _ := windows.GetFileType(windows.Stderr) // which fails for a console that has gone
	var processes [2]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	sharing, _, _ := list.Call(uintptr(unsafe.Pointer(&processes[0])), uintptr(len(processes))) // 0 with no console
	if sharing > 1 || kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE {
		return nil
	}
	return func(message string) {
		if text, err := windows.UTF16PtrFromString(message); err == nil {
			// There is nowhere left to report a failure.
			_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("Scrapsiege"), windows.MB_ICONERROR|windows.MB_SETFOREGROUND)
		}
	}
}
