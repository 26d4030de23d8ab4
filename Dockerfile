FROM golang:1.26-alpine AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /dicecup ./cmd/dicecup

# The image holds no PostgreSQL: give it DATABASE_URL.
FROM scratch
# Webhooks and OpenID Connect call out over HTTPS.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /dicecup /dicecup
USER 65532:65532
ENV DICECUP_ADDR=:8080
EXPOSE 8080
ENTRYPOINT ["/dicecup"]
CMD ["serve"]
