package main

import (
	"fmt"
	"net"
	"strings"
	"testing"
)

func TestATakenPortIsReportedAndNoOtherIsChosen(t *testing.T) {
	other, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = other.Close() }()
	port := other.Addr().(*net.TCPAddr).Port
	message := fmt.Sprint(run("", port))
	for _, want := range []string{fmt.Sprint("port ", port, " is taken"), "seem gone", "-port"} {
		if !strings.Contains(message, want) {
			t.Errorf("%q lacks %q", message, want)
		}
	}
}
