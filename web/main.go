// Web builds the game for browsers. By default it serves it on this machine;
// with -out it writes a static site, which works from any path of any host.
package main

import (
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"scrapsiege/internal/site"
)

func main() {
	out := flag.String("out", "", "write the site to the folder `DIR`, and do not serve it")
	port := flag.Int("port", 8080, "serve on this `PORT` of 127.0.0.1, or on a free one if it is taken")
	if flag.Parse(); flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*out, *port); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func run(out string, port int) error {
	fmt.Fprintln(os.Stderr, "Building for WebAssembly...")
	files, err := site.Build("")
	if err != nil {
		return err
	}
	if out != "" {
		if err := files.Write(out); err != nil {
			return err
		}
		fmt.Println("Wrote", out)
		return nil
	}
	listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		var again error
		if listener, again = net.Listen("tcp", "127.0.0.1:0"); again != nil {
			return errors.Join(err, again)
		}
	}
	fmt.Printf("Play at http://%s/\n", listener.Addr())
	return (&http.Server{Handler: files, ReadHeaderTimeout: 10 * time.Second}).Serve(listener)
}
