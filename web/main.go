// Web builds the game for browsers. By default it serves it on this machine;
// with -out it writes a static site, which works from any path of any host.
package main

import (
	"flag"
	"fmt"
	"math"
	"net"
	"net/http"
	"os"
	"time"

	"scrapsiege/internal/dist/website"
)

func main() {
	out := flag.String("out", "", "write the site to the folder `DIR`, and do not serve it")
	port := flag.Int("port", 8080, "serve on this `PORT` of 127.0.0.1; a browser keeps separate saves for each")
	flag.Parse()
	if flag.NArg() > 0 || *port < 0 || *port > math.MaxUint16 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*out, *port); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func run(out string, port int) error {
	if out == "" {
		return serve(port)
	}
	files, err := build()
	if err != nil {
		return err
	}
	if err := files.Write(out); err != nil {
		return err
	}
	fmt.Println("Wrote", out)
	return nil
}

func build() (website.Files, error) {
	fmt.Fprintln(os.Stderr, "Building for WebAssembly...")
	return website.Build("")
}

// serve never picks another port, since a browser keeps its storage by address.
func serve(port int) error {
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return fmt.Errorf("port %d is taken or not allowed (%w). A browser keeps saves by address, so on another port yours would seem gone. "+
			"Stop what is using it, which may be this game, or choose another with -port PORT", port, err)
	}
	files, err := build()
	if err != nil {
		return err
	}
	fmt.Printf("Play at http://%s/\n", listener.Addr())
	return (&http.Server{Handler: files, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}
