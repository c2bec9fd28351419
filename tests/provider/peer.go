// A TLS 1.3 peer on loopback that allows one group: `peer client|server GROUP PORT`.
// It reads server.crt and server.key, and prints the group that was negotiated.
package main

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"log"
	"net"
	"os"
	"strconv"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	config := &tls.Config{
		MinVersion:       tls.VersionTLS13,
		CurvePreferences: []tls.CurveID{tls.CurveID(must(strconv.Atoi(os.Args[2])))},
		ServerName:       "localhost",
		RootCAs:          x509.NewCertPool(),
	}
	address := net.JoinHostPort("127.0.0.1", os.Args[3])
	var connection *tls.Conn
	if os.Args[1] == "client" {
		config.RootCAs.AppendCertsFromPEM(must(os.ReadFile("server.crt")))
		connection = must(tls.Dial("tcp", address, config))
	} else {
		config.Certificates = []tls.Certificate{must(tls.LoadX509KeyPair("server.crt", "server.key"))}
		listener := must(tls.Listen("tcp", address, config))
		fmt.Println("ACCEPT", listener.Addr())
		connection = must(listener.Accept()).(*tls.Conn)
	}
	must(0, connection.Handshake())
	fmt.Println("group", uint16(connection.ConnectionState().CurveID))
	connection.Close()
}
