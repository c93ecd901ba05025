//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

// built is the folder for what every test shares.
var built string

func TestMain(m *testing.M) {
	var err error
	if built, err = os.MkdirTemp("", "scrapsiege-e2e-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer func() { _ = os.RemoveAll(built) }()
	m.Run()
}

// goTool runs the go command at the top of the repository.
func goTool(args ...string) error {
	command := exec.Command("go", args...)
	command.Dir = ".."
	if said, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("go %v: %w\n%s", args, err, said)
	}
	return nil
}

var (
	buildProgram = sync.OnceValue(func() error { return goTool("build", "-o", filepath.Join(built, "scrapsiege"), ".") })
	buildSite    = sync.OnceValue(func() error { return goTool("run", "./web", "-out", filepath.Join(built, "site")) })
)

func builtProgram(t *testing.T) string {
	must(t, buildProgram())
	return filepath.Join(built, "scrapsiege")
}

const sitePath = "/games/scrapsiege/"

// serveSite serves the site from a sub-path on 127.0.0.1, beside any other routes, and returns its address.
func serveSite(t *testing.T, routes *http.ServeMux) string {
	must(t, buildSite())
	routes.Handle(sitePath, http.StripPrefix(sitePath, http.FileServer(http.Dir(filepath.Join(built, "site")))))
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return server.URL + sitePath
}
