SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.boxes (
    id text NOT NULL,
    owner text NOT NULL,
    game text NOT NULL,
    edition text NOT NULL,
    at double precision NOT NULL
);
CREATE TABLE public.changes (
    table_id text NOT NULL,
    revision integer NOT NULL,
    at double precision NOT NULL,
    setup text,
    moves text NOT NULL,
    actor integer
);
CREATE TABLE public.devices (
    device text NOT NULL,
    player text NOT NULL,
    at double precision NOT NULL
);
CREATE TABLE public.holders (
    holder text NOT NULL,
    table_id text NOT NULL
);
CREATE TABLE public.listings (
    table_id text NOT NULL
);
CREATE TABLE public.passes (
    code text NOT NULL,
    expires double precision NOT NULL,
    issuer text NOT NULL,
    player text,
    table_id text,
    seat_id integer
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    "character" text NOT NULL
);
CREATE TABLE public.records (
    id text NOT NULL,
    at double precision NOT NULL,
    record text NOT NULL,
    uploaded boolean NOT NULL,
    solo text,
    score integer
);
CREATE TABLE public.results (
    record_id text NOT NULL,
    seat integer NOT NULL,
    table_id text NOT NULL,
    game text NOT NULL,
    name text NOT NULL,
    marks text NOT NULL,
    at double precision NOT NULL,
    won boolean NOT NULL,
    player text,
    bot text,
    score integer,
    rating double precision
);
CREATE TABLE public.tables (
    id text NOT NULL,
    code text NOT NULL,
    salt text NOT NULL,
    game text NOT NULL,
    edition text NOT NULL,
    custom_edition boolean NOT NULL
);
CREATE TABLE public.totals (
    player text NOT NULL,
    game text NOT NULL,
    rival text NOT NULL,
    played integer NOT NULL,
    won integer NOT NULL,
    lost integer NOT NULL,
    rated integer NOT NULL,
    best integer,
    mu double precision,
    sigma double precision
);
INSERT INTO public.alembic_version VALUES ('0002');
INSERT INTO public.boxes VALUES ('68a884d607890edeeda9577d', 'c60c68de66a713068b74aa92', 'death-by-cantaloupe', '{"game": "death-by-cantaloupe", "name": "The cottage box", "assumed": [], "crazy-coconuts": 0, "penalties": [], "fruits": {"apple": [30, 0, 0], "pear": [10, 10, 10]}}', 1798619295.997864);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 1, 1798619295.1575665, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":1},{"id":2},{"id":3},{"id":4,"name":"Pip","bot":"easy","character":"avocado"}],"options":{},"autostart":true}', '', NULL);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 2, 1798619295.1886964, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":2},{"id":3},{"id":4,"name":"Pip","bot":"easy","character":"avocado"}],"options":{},"autostart":true,"host_seat":5}', '', NULL);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 3, 1798619295.2043493, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":6,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":3},{"id":4,"name":"Pip","bot":"easy","character":"avocado"}],"options":{},"autostart":true,"host_seat":5}', '', NULL);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 4, 1798619295.2218134, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":6,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":7,"name":"Kit","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"pear","player":"20922b6e74240c529984da3e","in_browser":true},{"id":4,"name":"Pip","bot":"easy","character":"avocado"}],"options":{},"autostart":true,"started":true,"host_seat":5}', 'deal yellow-1
deal coconut', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 5, 1798619295.2302797, NULL, 'say 1 banana, 2 bananas', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 6, 1798619295.237584, NULL, 'keep first
deal coconut
deal yellow-2', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 7, 1798619295.2456973, NULL, 'say 1 banana, 2 bananas', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 8, 1798619295.2528007, NULL, 'keep first
deal yellow-1
deal yellow-4', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 9, 1798619295.260685, NULL, 'say 1 banana, 4 bananas', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 10, 1798619295.2684155, NULL, 'keep first
deal yellow-3
deal yellow-4', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 11, 1798619295.2768047, NULL, 'say 1 banana, 4 bananas', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 12, 1798619295.2862687, NULL, 'keep second
deal yellow-2
deal coconut', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 13, 1798619295.3419926, NULL, 'say 1 banana, 1 coconut', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 14, 1798619295.3507795, NULL, 'keep first
deal yellow-5
deal yellow-4', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 15, 1798619295.3596296, NULL, 'say 1 banana, 4 bananas', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 16, 1798619295.3678055, NULL, 'keep first
deal green-3
deal yellow-5', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 17, 1798619295.3751101, NULL, 'say 3 bananas, 5 bananas', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 18, 1798619295.3838265, NULL, 'keep first
deal yellow-1
deal yellow-2', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 19, 1798619295.3927193, NULL, 'say 1 banana, 2 bananas', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 20, 1798619295.398769, NULL, 'keep second
deal yellow-2
deal coconut', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 21, 1798619295.406699, NULL, 'say 1 banana, 1 coconut', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 22, 1798619295.4145234, NULL, 'keep first
deal yellow-3
deal yellow-1', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 23, 1798619295.4225342, NULL, 'say 2 bananas, 1 banana', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 24, 1798619295.4306974, NULL, 'keep first
deal yellow-3
deal green-4', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 25, 1798619295.440965, NULL, 'say 3 bananas, 4 bananas', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 26, 1798619295.4961524, NULL, 'keep first
deal coconut
deal yellow-5', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 27, 1798619295.5050988, NULL, 'say 1 banana, 5 bananas', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 28, 1798619295.5112052, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":6,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":7,"name":"Kit","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"pear","player":"20922b6e74240c529984da3e","in_browser":true},{"id":4,"name":"Pip","bot":"easy","wins":1,"character":"avocado"}],"options":{},"autostart":true,"started":true,"record_id":"a03046e6db6af18af4ceac9f","host_seat":5}', 'keep second
deal green-2', NULL);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 29, 1798619295.5377874, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":6,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":7,"name":"Kit","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"pear","player":"20922b6e74240c529984da3e","in_browser":true},{"id":4,"name":"Pip","bot":"easy","wins":1,"character":"avocado"},{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":8},{"id":9}],"options":{},"number":2,"host_seat":5}', '', NULL);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 30, 1798619295.542781, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":6,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":7,"name":"Kit","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"pear","player":"20922b6e74240c529984da3e","in_browser":true},{"id":4,"name":"Pip","bot":"easy","wins":1,"character":"avocado"},{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true}],"options":{},"started":true,"number":2,"host_seat":5,"retired_id":9}', 'deal yellow-4
deal green-4', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 31, 1798619295.552652, NULL, 'say 1 banana, 4 bananas', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 32, 1798619295.5603046, NULL, 'keep first
deal yellow-1
deal yellow-1', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 33, 1798619295.5671399, NULL, 'say 5 yellow bananas, 1 banana', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 34, 1798619295.5746512, NULL, 'keep first
deal yellow-5
deal coconut', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 35, 1798619295.5828395, NULL, 'say 1 banana, 1 coconut', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 36, 1798619295.591291, NULL, 'keep second
deal yellow-4
deal coconut', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 37, 1798619295.6463072, NULL, 'say 1 banana, 1 coconut', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 38, 1798619295.6533778, NULL, 'keep first
deal yellow-2
deal yellow-2', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 39, 1798619295.6603448, NULL, 'say 1 banana, 2 bananas', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 40, 1798619295.6665382, NULL, 'keep first
deal yellow-3
deal coconut', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 41, 1798619295.6757393, NULL, 'say 3 bananas, 1 coconut', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 42, 1798619295.7303367, NULL, 'keep first
deal yellow-2
deal green-2', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 43, 1798619295.7379835, NULL, 'say 1 banana, 2 bananas', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 44, 1798619295.7460485, NULL, 'keep second
deal yellow-1
deal green-3', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 45, 1798619295.8018596, NULL, 'say 1 banana, 2 bananas', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 46, 1798619295.809803, NULL, 'keep first
deal yellow-3
deal coconut', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 47, 1798619295.817144, NULL, 'say 1 banana, 1 coconut', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 48, 1798619295.8236442, NULL, 'keep first
deal yellow-1
deal yellow-5', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 49, 1798619295.8327541, NULL, 'say 1 banana, 5 bananas', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 50, 1798619295.8880405, NULL, 'keep first
deal coconut
deal yellow-4', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 51, 1798619295.8968065, NULL, 'say 1 banana, 4 bananas', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 52, 1798619295.9050128, NULL, 'keep second
deal yellow-5
deal yellow-3', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 53, 1798619295.9602969, NULL, 'say 1 banana, 3 bananas', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 54, 1798619295.967807, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":6,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":7,"name":"Kit","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"pear","player":"20922b6e74240c529984da3e","in_browser":true},{"id":4,"name":"Pip","bot":"easy","wins":2,"character":"avocado"},{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true}],"options":{},"started":true,"number":2,"record_id":"ed2f510952155506547aaf0b","host_seat":5,"retired_id":9}', 'keep first
deal yellow-2', NULL);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 55, 1798619295.9856, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":7,"name":"Kit","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"pear","player":"20922b6e74240c529984da3e","in_browser":true},{"id":4,"name":"Pip","bot":"easy","wins":2,"character":"avocado"},{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":6,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":10},{"id":11}],"options":{},"number":3,"host_seat":5,"retired_id":9}', '', NULL);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 56, 1798619296.0042074, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":7,"name":"Kit","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"pear","player":"20922b6e74240c529984da3e","in_browser":true},{"id":4,"name":"Pip","bot":"easy","wins":2,"character":"avocado"},{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":6,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true}],"options":{},"number":3,"game":"death-by-cantaloupe","edition":"{\"game\": \"death-by-cantaloupe\", \"name\": \"The cottage box\", \"assumed\": [], \"crazy-coconuts\": 0, \"penalties\": [], \"fruits\": {\"apple\": [30, 0, 0], \"pear\": [10, 10, 10]}}","host_seat":5,"retired_id":11}', '', NULL);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 57, 1798619296.0094717, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":7,"name":"Kit","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"pear","player":"20922b6e74240c529984da3e","in_browser":true},{"id":4,"name":"Pip","bot":"easy","wins":2,"character":"avocado"},{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":6,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true}],"options":{"target":20},"number":3,"game":"death-by-cantaloupe","edition":"{\"game\": \"death-by-cantaloupe\", \"name\": \"The cottage box\", \"assumed\": [], \"crazy-coconuts\": 0, \"penalties\": [], \"fruits\": {\"apple\": [30, 0, 0], \"pear\": [10, 10, 10]}}","host_seat":5,"retired_id":11}', '', NULL);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 58, 1798619296.0142608, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":7,"name":"Kit","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"pear","player":"20922b6e74240c529984da3e","in_browser":true},{"id":4,"name":"Pip","bot":"easy","wins":2,"character":"avocado"},{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":6,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true}],"options":{"target":20},"started":true,"number":3,"game":"death-by-cantaloupe","edition":"{\"game\": \"death-by-cantaloupe\", \"name\": \"The cottage box\", \"assumed\": [], \"crazy-coconuts\": 0, \"penalties\": [], \"fruits\": {\"apple\": [30, 0, 0], \"pear\": [10, 10, 10]}}","host_seat":5,"retired_id":11}', 'deal pear-15
deal apple-5
deal apple-5
deal pear-10
deal pear-15
deal apple-5
deal pear-15
deal apple-5
deal pear-15
deal pear-15
deal pear-10
deal pear-10
deal apple-5
deal apple-5
deal pear-15
deal pear-10
deal apple-5
deal pear-10
deal apple-5
deal pear-15
deal apple-5
deal pear-15
deal pear-5
deal apple-5', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 59, 1798619296.0272403, NULL, 'draw
deal apple-5', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 60, 1798619296.035658, NULL, 'bank apple-5', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 61, 1798619296.0451941, NULL, 'draw
deal pear-5', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 62, 1798619296.0547328, NULL, 'bank pear-10', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 63, 1798619296.1097343, NULL, 'draw
deal pear-5', 2);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 64, 1798619296.1174316, NULL, 'bank apple-5', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 65, 1798619296.1244445, NULL, 'draw
deal pear-5', 3);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 66, 1798619296.132196, NULL, 'bank apple-5', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 67, 1798619296.139204, NULL, 'draw
deal pear-5', 0);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 68, 1798619296.1471226, NULL, 'bank apple-5', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 69, 1798619296.1532547, NULL, 'draw
deal apple-5', 1);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 3, 1798619297.2082522, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":3,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true},{"id":2,"name":"Pip","bot":"easy","character":"avocado"}],"options":{},"autostart":true,"started":true,"host_seat":3,"marks":["hints"]}', '', 1);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 70, 1798619296.161796, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":7,"name":"Kit","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"pear","player":"20922b6e74240c529984da3e","in_browser":true},{"id":4,"name":"Pip","bot":"easy","wins":3,"character":"avocado"},{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":6,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true}],"options":{"target":20},"started":true,"number":3,"record_id":"11105b6f7064bdda0519b62f","game":"death-by-cantaloupe","edition":"{\"game\": \"death-by-cantaloupe\", \"name\": \"The cottage box\", \"assumed\": [], \"crazy-coconuts\": 0, \"penalties\": [], \"fruits\": {\"apple\": [30, 0, 0], \"pear\": [10, 10, 10]}}","host_seat":5,"retired_id":11}', 'bank pear-10', NULL);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 71, 1798619296.2211092, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":4,"name":"Pip","bot":"easy","wins":3,"character":"avocado"},{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":6,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":7,"name":"Kit","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"pear","player":"20922b6e74240c529984da3e","in_browser":true}],"options":{"target":20},"number":4,"game":"death-by-cantaloupe","edition":"{\"game\": \"death-by-cantaloupe\", \"name\": \"The cottage box\", \"assumed\": [], \"crazy-coconuts\": 0, \"penalties\": [], \"fruits\": {\"apple\": [30, 0, 0], \"pear\": [10, 10, 10]}}","host_seat":5,"retired_id":11}', '', NULL);
INSERT INTO public.changes VALUES ('a2088791f2068b084d56dd89', 72, 1798619296.228245, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":4,"name":"Pip","bot":"easy","wins":3,"character":"avocado"},{"id":5,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":12},{"id":7,"name":"Kit","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"pear","player":"20922b6e74240c529984da3e","in_browser":true}],"options":{"target":20},"number":4,"game":"death-by-cantaloupe","edition":"{\"game\": \"death-by-cantaloupe\", \"name\": \"The cottage box\", \"assumed\": [], \"crazy-coconuts\": 0, \"penalties\": [], \"fruits\": {\"apple\": [30, 0, 0], \"pear\": [10, 10, 10]}}","bench":[{"id":6,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true,"resting":true}],"host_seat":5,"retired_id":11}', '', NULL);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 1, 1798619296.2335641, '{"host":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","seats":[{"id":1},{"id":2,"name":"Pip","bot":"medium","character":"avocado"}],"options":{},"autostart":true}', '', NULL);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 2, 1798619296.2451718, '{"host":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","seats":[{"id":3,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"apple","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":2,"name":"Pip","bot":"medium","character":"avocado"}],"options":{},"autostart":true,"started":true,"host_seat":3}', 'deal yellow-5
deal yellow-1', 1);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 3, 1798619296.2554064, NULL, 'say 5 yellow bananas, 1 coconut', 0);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 4, 1798619296.3104854, NULL, 'keep first
deal yellow-5
deal yellow-1', 0);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 5, 1798619296.318163, NULL, 'say 2 bananas, 1 banana', 1);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 6, 1798619296.326203, NULL, 'keep first
deal yellow-4
deal yellow-1', 1);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 7, 1798619296.3323898, NULL, 'say 4 yellow bananas, 1 coconut', 0);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 8, 1798619296.3819177, NULL, 'keep first
deal coconut
deal yellow-2', 0);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 9, 1798619296.3894353, NULL, 'say 1 banana, 2 bananas', 1);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 10, 1798619296.3947945, NULL, 'keep first
deal yellow-2
deal yellow-3', 1);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 11, 1798619296.4032423, NULL, 'say 2 yellow bananas, 3 yellow bananas', 0);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 12, 1798619296.4586496, NULL, 'keep first
deal coconut
deal yellow-3', 0);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 13, 1798619296.4668217, NULL, 'say 1 banana, 3 bananas', 1);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 14, 1798619296.475538, NULL, 'keep first
deal green-4
deal yellow-2', 1);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 15, 1798619296.482678, NULL, 'say 1 coconut, 2 yellow bananas', 0);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 16, 1798619296.530685, NULL, 'keep first
deal yellow-4
deal green-3', 0);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 17, 1798619296.5390368, NULL, 'say 1 banana, 3 bananas', 1);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 18, 1798619296.544943, NULL, 'keep first
deal green-2
deal coconut', 1);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 19, 1798619296.554247, NULL, 'say 4 bananas, 1 coconut', 0);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 20, 1798619296.6092181, NULL, 'keep first
deal yellow-3
deal yellow-4', 0);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 21, 1798619296.6163368, NULL, 'say 1 banana, 4 bananas', 1);
INSERT INTO public.changes VALUES ('d985be9350c6bdc0c96a0aec', 22, 1798619296.6237864, '{"host":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","seats":[{"id":3,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"apple","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":2,"name":"Pip","bot":"medium","wins":1,"character":"avocado"}],"options":{},"autostart":true,"started":true,"record_id":"593d26f3c8ebc8c5e06144e5","host_seat":3}', 'keep second
deal coconut', NULL);
INSERT INTO public.changes VALUES ('00054c48dfe6d4bae82815a5', 1, 1798619296.682902, '{"host":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","seats":[{"id":1},{"id":2,"name":"Pip","bot":"random","character":"avocado"}],"options":{"target":5},"autostart":true}', '', NULL);
INSERT INTO public.changes VALUES ('00054c48dfe6d4bae82815a5', 2, 1798619296.694307, '{"host":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","seats":[{"id":3,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"apple","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":2,"name":"Pip","bot":"random","character":"avocado"}],"options":{"target":5},"autostart":true,"started":true,"host_seat":3}', 'deal grape-5
deal cantaloupe-cherry-grape
deal grape-5
deal pear-5
deal pear-15
deal cherry-15
deal strawberry-15
deal cantaloupe-apple-grape-strawberry
deal apple-10
deal banana-10
deal banana-10
deal strawberry-5', 0);
INSERT INTO public.changes VALUES ('00054c48dfe6d4bae82815a5', 3, 1798619296.71009, NULL, 'draw
deal cherry-5', 0);
INSERT INTO public.changes VALUES ('00054c48dfe6d4bae82815a5', 4, 1798619296.7181718, '{"host":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","seats":[{"id":3,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","wins":1,"character":"apple","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":2,"name":"Pip","bot":"random","character":"avocado"}],"options":{"target":5},"autostart":true,"started":true,"record_id":"e9860c83d61200ea87793882","host_seat":3}', 'bank cherry-5', NULL);
INSERT INTO public.changes VALUES ('00054c48dfe6d4bae82815a5', 5, 1798619296.7336445, '{"host":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","seats":[{"id":2,"name":"Pip","bot":"random","character":"avocado"},{"id":3,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","wins":1,"character":"apple","player":"c60c68de66a713068b74aa92","in_browser":true}],"options":{"target":5},"autostart":true,"started":true,"number":2,"host_seat":3}', 'deal banana-15
deal pear-15
deal cantaloupe-apple-strawberry
deal cherry-15
deal cantaloupe-apple-banana
deal cantaloupe-apple-banana-pear
deal banana-10
deal apple-5
deal apple-5
deal apple-15
deal cantaloupe-grape-pear
deal cherry-15', 0);
INSERT INTO public.changes VALUES ('00054c48dfe6d4bae82815a5', 6, 1798619296.7603276, NULL, 'draw
deal crazy-coconut', 0);
INSERT INTO public.changes VALUES ('00054c48dfe6d4bae82815a5', 7, 1798619296.7707157, NULL, 'discard cantaloupe-apple-banana-pear', 1);
INSERT INTO public.changes VALUES ('00054c48dfe6d4bae82815a5', 8, 1798619296.8254776, NULL, 'draw
deal strawberry-15', 1);
INSERT INTO public.changes VALUES ('00054c48dfe6d4bae82815a5', 9, 1798619296.8334398, '{"host":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","seats":[{"id":2,"name":"Pip","bot":"random","character":"avocado"},{"id":3,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","wins":2,"character":"apple","player":"c60c68de66a713068b74aa92","in_browser":true}],"options":{"target":5},"autostart":true,"started":true,"number":2,"record_id":"fcac5cb9a8d1fd52c3081fbf","host_seat":3}', 'bank apple-5', NULL);
INSERT INTO public.changes VALUES ('00054c48dfe6d4bae82815a5', 10, 1798619296.8497593, '{"host":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","seats":[{"id":3,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","wins":2,"character":"apple","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":2,"name":"Pip","bot":"random","character":"avocado"}],"options":{"target":5},"autostart":true,"started":true,"number":3,"host_seat":3}', 'deal pear-10
deal crazy-coconut
deal banana-10
deal cherry-5
deal cherry-5
deal grape-5
deal cantaloupe-grape-pear
deal banana-15
deal cantaloupe-pear-strawberry
deal crazy-coconut
deal pear-5
deal cherry-10', 0);
INSERT INTO public.changes VALUES ('00054c48dfe6d4bae82815a5', 11, 1798619296.8652139, NULL, 'draw
deal pear-15', 0);
INSERT INTO public.changes VALUES ('00054c48dfe6d4bae82815a5', 12, 1798619296.8730795, '{"host":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","seats":[{"id":3,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","wins":3,"character":"apple","player":"c60c68de66a713068b74aa92","in_browser":true},{"id":2,"name":"Pip","bot":"random","character":"avocado"}],"options":{"target":5},"autostart":true,"started":true,"number":3,"record_id":"fda76ab9532ccb32c063f8c1","host_seat":3}', 'bank cherry-5', NULL);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 1, 1798619296.8896651, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":1}],"options":{"set_aside":80},"autostart":true}', '', NULL);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 2, 1798619296.90437, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":2,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true}],"options":{"set_aside":80},"autostart":true,"started":true,"host_seat":2}', 'deal pineapple-5', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 3, 1798619296.9156547, NULL, 'draw left
deal coconut-5', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 4, 1798619296.923266, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 5, 1798619296.9318979, NULL, 'draw left
deal pomegranate-5', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 6, 1798619296.9410691, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 7, 1798619296.9488754, NULL, 'draw left
deal papaya-5', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 8, 1798619296.9577029, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 9, 1798619296.9652293, NULL, 'draw left
deal passion-4', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 10, 1798619296.9728143, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 11, 1798619296.9805112, NULL, 'draw left
deal pineapple-1', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 12, 1798619296.9895725, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 13, 1798619296.9967332, NULL, 'draw left
deal fig-5', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 14, 1798619297.003849, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 15, 1798619297.010492, NULL, 'draw middle
deal avocado-5', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 16, 1798619297.0181062, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 17, 1798619297.024704, NULL, 'draw middle
deal papaya-3', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 18, 1798619297.032221, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 19, 1798619297.0391276, NULL, 'draw middle
deal pineapple-4', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 20, 1798619297.0454683, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 21, 1798619297.0518017, NULL, 'draw middle
deal fig-5', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 22, 1798619297.058863, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 23, 1798619297.0658214, NULL, 'draw middle
deal fig-3', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 24, 1798619297.0737236, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 25, 1798619297.0800781, NULL, 'draw middle
deal pomegranate-3', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 26, 1798619297.0867176, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 27, 1798619297.0928235, NULL, 'draw right
deal papaya-4', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 28, 1798619297.1002302, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 29, 1798619297.107441, NULL, 'draw right
deal fig-4', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 30, 1798619297.1147723, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 31, 1798619297.122487, NULL, 'draw right
deal pineapple-4', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 32, 1798619297.130122, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 33, 1798619297.1367075, NULL, 'draw right
deal papaya-1', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 34, 1798619297.1438735, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 35, 1798619297.1501822, NULL, 'draw right
deal pineapple-3', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 36, 1798619297.1570096, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 37, 1798619297.1651134, NULL, 'draw right
deal papaya-1', 0);
INSERT INTO public.changes VALUES ('77efcfa5b4519ded244ab7f9', 38, 1798619297.1726089, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":2,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","wins":1,"character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true}],"options":{"set_aside":80},"autostart":true,"started":true,"record_id":"26d64cf6b31858934f9429e8","host_seat":2}', 'keep', NULL);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 1, 1798619297.1906042, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":1},{"id":2,"name":"Pip","bot":"easy","character":"avocado"}],"options":{},"autostart":true}', '', NULL);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 2, 1798619297.2015533, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":3,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true},{"id":2,"name":"Pip","bot":"easy","character":"avocado"}],"options":{},"autostart":true,"started":true,"host_seat":3}', 'deal coconut
deal yellow-2', 1);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 4, 1798619297.2124734, NULL, 'say 1 coconut, 5 yellow bananas', 0);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 5, 1798619297.2190871, NULL, 'keep first
deal yellow-3
deal yellow-1', 0);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 6, 1798619297.226786, NULL, 'say 2 bananas, 1 banana', 1);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 7, 1798619297.2349398, NULL, 'keep first
deal yellow-4
deal green-2', 1);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 8, 1798619297.2411768, NULL, 'say 4 bananas, 2 bananas', 0);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 9, 1798619297.2906826, NULL, 'keep first
deal coconut
deal yellow-2', 0);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 10, 1798619297.2989333, NULL, 'say 1 banana, 2 bananas', 1);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 11, 1798619297.3070967, NULL, 'keep second
deal yellow-5
deal yellow-4', 1);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 12, 1798619297.3130827, NULL, 'say 5 bananas, 1 coconut', 0);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 13, 1798619297.3632662, NULL, 'keep first
deal yellow-4
deal yellow-3', 0);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 14, 1798619297.3720899, NULL, 'say 1 banana, 3 bananas', 1);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 15, 1798619297.378193, NULL, 'keep second
deal yellow-5
deal coconut', 1);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 16, 1798619297.3876681, NULL, 'say 5 bananas, 1 coconut', 0);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 17, 1798619297.4425979, NULL, 'keep first
deal green-4
deal yellow-2', 0);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 18, 1798619297.4514155, NULL, 'say 1 banana, 2 bananas', 1);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 19, 1798619297.4595187, NULL, 'keep second
deal yellow-3
deal yellow-1', 1);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 20, 1798619297.4653413, NULL, 'say 3 bananas, 1 banana', 0);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 21, 1798619297.5150905, NULL, 'keep first
deal coconut
deal yellow-1', 0);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 22, 1798619297.5231338, NULL, 'say 2 bananas, 1 banana', 1);
INSERT INTO public.changes VALUES ('2b0b8c332a94bb15d2ef52ae', 23, 1798619297.528661, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":3,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","wins":1,"character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true},{"id":2,"name":"Pip","bot":"easy","character":"avocado"}],"options":{},"autostart":true,"started":true,"record_id":"96006989ff38c25dc6efeec4","host_seat":3,"marks":["hints"]}', 'keep second
deal green-3', NULL);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 1, 1798619297.5450714, '{"host":"eac2b97ce85c58089fc0c66e5f9df69acb366f4f72c5f12ad73f1eaf185cb518","seats":[{"id":1},{"id":2}],"options":{},"autostart":true}', '', NULL);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 2, 1798619297.55999, '{"host":"eac2b97ce85c58089fc0c66e5f9df69acb366f4f72c5f12ad73f1eaf185cb518","seats":[{"id":3,"name":"Di","holder":"eac2b97ce85c58089fc0c66e5f9df69acb366f4f72c5f12ad73f1eaf185cb518","character":"grape","player":"ffa6a6e2b5cbfa48d97df3fc","in_browser":true},{"id":2}],"options":{},"autostart":true,"host_seat":3}', '', NULL);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 3, 1798619297.5726404, '{"host":"eac2b97ce85c58089fc0c66e5f9df69acb366f4f72c5f12ad73f1eaf185cb518","seats":[{"id":3,"name":"Di","holder":"eac2b97ce85c58089fc0c66e5f9df69acb366f4f72c5f12ad73f1eaf185cb518","character":"grape","player":"ffa6a6e2b5cbfa48d97df3fc","in_browser":true},{"id":4,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true}],"options":{},"autostart":true,"started":true,"host_seat":3}', 'deal yellow-2
deal yellow-2', 1);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 4, 1798619297.5823746, NULL, 'say 1 banana, 2 bananas', 0);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 5, 1798619297.5899267, NULL, 'keep first
deal yellow-1
deal yellow-3', 0);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 6, 1798619297.597963, NULL, 'say 1 banana, 2 bananas', 1);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 7, 1798619297.6040232, NULL, 'keep first
deal coconut
deal green-4', 1);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 8, 1798619297.61164, NULL, 'say 1 banana, 4 bananas', 0);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 9, 1798619297.6191666, NULL, 'keep first
deal coconut
deal yellow-1', 0);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 10, 1798619297.6274176, NULL, 'say 2 bananas, 1 banana', 1);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 11, 1798619297.6352348, NULL, 'keep first
deal yellow-2
deal green-3', 1);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 12, 1798619297.6434119, NULL, 'say 1 banana, 3 bananas', 0);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 13, 1798619297.6512635, NULL, 'keep first
deal yellow-1
deal yellow-3', 0);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 14, 1798619297.6602583, NULL, 'say 1 banana, 2 bananas', 1);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 15, 1798619297.668086, NULL, 'keep first
deal coconut
deal yellow-4', 1);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 16, 1798619297.676011, NULL, 'say 1 banana, 4 bananas', 0);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 17, 1798619297.6834376, NULL, 'keep first
deal yellow-4
deal coconut', 0);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 18, 1798619297.6911714, NULL, 'say 1 banana, 1 coconut', 1);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 19, 1798619297.6985288, NULL, 'keep first
deal yellow-5
deal yellow-4', 1);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 20, 1798619297.706982, NULL, 'say 1 banana, 4 bananas', 0);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 21, 1798619297.7143178, NULL, 'keep first
deal yellow-5
deal yellow-3', 0);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 22, 1798619297.7221398, NULL, 'say 1 banana, 3 bananas', 1);
INSERT INTO public.changes VALUES ('b94ceffaa510bdac5cfef280', 23, 1798619297.729371, '{"host":"eac2b97ce85c58089fc0c66e5f9df69acb366f4f72c5f12ad73f1eaf185cb518","seats":[{"id":3,"name":"Di","holder":"eac2b97ce85c58089fc0c66e5f9df69acb366f4f72c5f12ad73f1eaf185cb518","wins":1,"character":"grape","player":"ffa6a6e2b5cbfa48d97df3fc","in_browser":true},{"id":4,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true}],"options":{},"autostart":true,"started":true,"record_id":"05fe3f00521007309d24306e","host_seat":3}', 'keep first
deal green-2', NULL);
INSERT INTO public.changes VALUES ('07931845d16202c1e85d8cfc', 1, 1798619297.7639205, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":1},{"id":2,"perks":["open_piles"]}],"options":{},"autostart":true}', '', NULL);
INSERT INTO public.changes VALUES ('07931845d16202c1e85d8cfc', 2, 1798619297.7792711, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":3,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":2,"perks":["open_piles"]}],"options":{},"autostart":true,"host_seat":3}', '', NULL);
INSERT INTO public.changes VALUES ('07931845d16202c1e85d8cfc', 3, 1798619297.7925212, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":3,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":4,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","perks":["open_piles"],"character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true}],"options":{},"autostart":true,"started":true,"host_seat":3}', 'deal pomegranate-5', 0);
INSERT INTO public.changes VALUES ('07931845d16202c1e85d8cfc', 4, 1798619297.7987428, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":3,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":4,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","perks":["open_piles"],"character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true}],"options":{},"autostart":true,"started":true,"host_seat":3,"no_hurry":true}', '', 0);
INSERT INTO public.changes VALUES ('07931845d16202c1e85d8cfc', 5, 1798619297.8065946, NULL, 'draw left
deal avocado-4', 0);
INSERT INTO public.changes VALUES ('07931845d16202c1e85d8cfc', 6, 1798619297.8147569, NULL, 'keep', 1);
INSERT INTO public.changes VALUES ('07931845d16202c1e85d8cfc', 7, 1798619297.8218482, NULL, 'draw left
deal pineapple-3', 1);
INSERT INTO public.changes VALUES ('07931845d16202c1e85d8cfc', 8, 1798619297.8291163, NULL, 'keep', 0);
INSERT INTO public.changes VALUES ('07931845d16202c1e85d8cfc', 9, 1798619297.8357842, NULL, 'draw left
deal coconut-1', 0);
INSERT INTO public.changes VALUES ('07931845d16202c1e85d8cfc', 10, 1798619297.8479688, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":3,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":4,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","perks":["open_piles"],"character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true}],"options":{},"autostart":true,"started":true,"bench":[{"id":5,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true}],"host_seat":3,"no_hurry":true}', '', 0);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 1, 1798619297.852945, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":1},{"id":2}],"options":{},"autostart":true}', '', NULL);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 2, 1798619297.8637142, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":3,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true},{"id":2}],"options":{},"autostart":true,"host_seat":3}', '', NULL);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 3, 1798619297.8753648, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":3,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true},{"id":4,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"apple","player":"c60c68de66a713068b74aa92","in_browser":true}],"options":{},"autostart":true,"started":true,"host_seat":3}', 'deal cantaloupe-apple-banana
deal crazy-coconut
deal banana-15
deal crazy-coconut
deal grape-10
deal strawberry-15
deal banana-5
deal cantaloupe-banana-cherry-strawberry
deal pear-10
deal banana-10
deal crazy-coconut
deal apple-10', 0);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 4, 1798619297.888278, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":3,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true},{"id":4,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"apple","player":"c60c68de66a713068b74aa92","in_browser":true}],"options":{},"autostart":true,"started":true,"host_seat":3,"clock":120}', '', 0);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 5, 1798619297.8929791, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":3,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true},{"id":4,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","stand_in":"medium","excused":true,"character":"apple","player":"c60c68de66a713068b74aa92","in_browser":true}],"options":{},"autostart":true,"started":true,"host_seat":3,"clock":120}', '', 0);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 6, 1798619297.8997753, NULL, 'draw
deal grape-5', 0);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 7, 1798619297.9076388, NULL, 'bank banana-15', 1);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 8, 1798619297.9194815, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":3,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true},{"id":4,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","stand_in":"medium","excused":true,"character":"apple","player":"c60c68de66a713068b74aa92","in_browser":true}],"options":{},"autostart":true,"started":true,"host_seat":3,"clock":120,"marks":["stand-in"]}', 'draw
deal cantaloupe-cherry-pear-strawberry', 1);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 9, 1798619297.9298651, NULL, 'attack 0 with cantaloupe-cherry-pear-strawberry', 0);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 10, 1798619297.9846692, NULL, 'draw
deal cantaloupe-pear-strawberry', 0);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 11, 1798619297.9935775, NULL, 'wipe', 1);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 12, 1798619298.002317, NULL, 'draw
deal cherry-10', 1);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 13, 1798619298.0087845, NULL, 'attack 0 with cantaloupe-banana-cherry-strawberry', 0);
INSERT INTO public.changes VALUES ('33e76b17dbf35ea5b06d9e67', 1, 1798619298.0582817, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":1},{"id":2}],"options":{},"autostart":true}', '', NULL);
INSERT INTO public.changes VALUES ('33e76b17dbf35ea5b06d9e67', 2, 1798619298.0717964, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":3,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":2}],"options":{},"autostart":true,"host_seat":3}', '', NULL);
INSERT INTO public.changes VALUES ('33e76b17dbf35ea5b06d9e67', 3, 1798619298.0842094, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":3,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":4,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","character":"banana","player":"c60c68de66a713068b74aa92","in_browser":true}],"options":{},"autostart":true,"started":true,"host_seat":3}', 'deal banana-5
deal crazy-coconut
deal crazy-coconut
deal apple-5
deal apple-15
deal banana-10
deal apple-5
deal grape-15
deal apple-15
deal cherry-10
deal grape-5
deal cherry-5', 0);
INSERT INTO public.changes VALUES ('33e76b17dbf35ea5b06d9e67', 4, 1798619298.1001935, NULL, 'draw
deal grape-5', 0);
INSERT INTO public.changes VALUES ('33e76b17dbf35ea5b06d9e67', 5, 1798619298.1093576, NULL, 'bank apple-5', 1);
INSERT INTO public.changes VALUES ('33e76b17dbf35ea5b06d9e67', 6, 1798619298.1184976, NULL, 'draw
deal strawberry-15', 1);
INSERT INTO public.changes VALUES ('33e76b17dbf35ea5b06d9e67', 7, 1798619298.1273289, NULL, 'bank apple-5', 0);
INSERT INTO public.changes VALUES ('33e76b17dbf35ea5b06d9e67', 8, 1798619298.159785, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":3,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":4,"name":"Bo","holder":"1614aa1787594ad207156343d937fe10c1a61f71492ca2ad4d1fcd720ae3adc6","character":"banana","player":"f5328faeb2aa4d350803c2be","former_devices":["740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5"],"in_browser":true}],"options":{},"autostart":true,"started":true,"host_seat":3,"marks":["handed-over"]}', '', 0);
INSERT INTO public.changes VALUES ('8de560e5152e35d7bb321a3c', 1, 1798619298.1655447, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":1},{"id":2},{"id":3}],"options":{}}', '', NULL);
INSERT INTO public.changes VALUES ('8de560e5152e35d7bb321a3c', 2, 1798619298.176263, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":4,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":2},{"id":3}],"options":{},"host_seat":4}', '', NULL);
INSERT INTO public.changes VALUES ('8de560e5152e35d7bb321a3c', 3, 1798619298.18646, '{"host":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","seats":[{"id":4,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":5,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true},{"id":3}],"options":{},"host_seat":4}', '', NULL);
INSERT INTO public.changes VALUES ('8de560e5152e35d7bb321a3c', 4, 1798619298.2087498, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":4,"name":"Ada","holder":"78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad","character":"apple","player":"fb47b7ff5596e43d5781c81e","in_browser":true},{"id":5,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true},{"id":3}],"options":{},"host_seat":5,"absent_host":["78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad",4]}', '', NULL);
INSERT INTO public.changes VALUES ('f98746a3929fddd48c416ed9', 14, 1798619298.2093656, '{"host":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","seats":[{"id":3,"name":"Cy","holder":"3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add","character":"pomegranate","player":"2a104624bcba3c638bb1107e","in_browser":true},{"id":4,"name":"Bo","holder":"740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5","stand_in":"medium","excused":true,"character":"apple","player":"c60c68de66a713068b74aa92","in_browser":true}],"options":{},"autostart":true,"started":true,"host_seat":3,"clock":120,"timeouts":1,"marks":["stand-in"]}', 'draw
deal strawberry-10', 0);
INSERT INTO public.changes VALUES ('07bd1212077cdea0699524ac', 1, 1798619298.253208, '{"host":"b3f0f2d224a6977c4b53cfa4c517ecb4cedfa6cee7b614cd66ebec364d46893e","seats":[{"id":1},{"id":2,"name":"Pip","bot":"easy","character":"avocado"}],"options":{"target":20},"autostart":true,"pace":0.0}', '', NULL);
INSERT INTO public.changes VALUES ('07bd1212077cdea0699524ac', 2, 1798619298.2714248, '{"host":"b3f0f2d224a6977c4b53cfa4c517ecb4cedfa6cee7b614cd66ebec364d46893e","seats":[{"id":3,"name":"Ada","holder":"c45e116cdcec51d650f1c1d33f46ddf43a76834604857b69b7f0ea9177d29e6e","character":"strawberry"},{"id":2,"name":"Pip","bot":"easy","character":"avocado"}],"options":{"target":20},"autostart":true,"pace":0.0,"started":true}', 'deal cherry-10
deal cantaloupe-grape-pear
deal cantaloupe-apple-grape-strawberry
deal cantaloupe-banana-cherry
deal pear-10
deal grape-10
deal grape-5
deal grape-10
deal cherry-15
deal cherry-10
deal strawberry-10
deal apple-15', 0);
INSERT INTO public.changes VALUES ('07bd1212077cdea0699524ac', 3, 1798619298.306583, NULL, 'draw
deal crazy-coconut', 0);
INSERT INTO public.devices VALUES ('78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad', 'fb47b7ff5596e43d5781c81e', 1798619295.1836863);
INSERT INTO public.devices VALUES ('740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5', 'c60c68de66a713068b74aa92', 1798619295.2014832);
INSERT INTO public.devices VALUES ('78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad', '20922b6e74240c529984da3e', 1798619295.2189405);
INSERT INTO public.devices VALUES ('3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add', '2a104624bcba3c638bb1107e', 1798619296.9017508);
INSERT INTO public.devices VALUES ('eac2b97ce85c58089fc0c66e5f9df69acb366f4f72c5f12ad73f1eaf185cb518', 'ffa6a6e2b5cbfa48d97df3fc', 1798619297.5568643);
INSERT INTO public.devices VALUES ('1614aa1787594ad207156343d937fe10c1a61f71492ca2ad4d1fcd720ae3adc6', 'f5328faeb2aa4d350803c2be', 1798619298.1571865);
INSERT INTO public.holders VALUES ('78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad', 'a2088791f2068b084d56dd89');
INSERT INTO public.holders VALUES ('fb47b7ff5596e43d5781c81e', 'a2088791f2068b084d56dd89');
INSERT INTO public.holders VALUES ('740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5', 'a2088791f2068b084d56dd89');
INSERT INTO public.holders VALUES ('c60c68de66a713068b74aa92', 'a2088791f2068b084d56dd89');
INSERT INTO public.holders VALUES ('20922b6e74240c529984da3e', 'a2088791f2068b084d56dd89');
INSERT INTO public.holders VALUES ('740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5', 'd985be9350c6bdc0c96a0aec');
INSERT INTO public.holders VALUES ('c60c68de66a713068b74aa92', 'd985be9350c6bdc0c96a0aec');
INSERT INTO public.holders VALUES ('740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5', '00054c48dfe6d4bae82815a5');
INSERT INTO public.holders VALUES ('c60c68de66a713068b74aa92', '00054c48dfe6d4bae82815a5');
INSERT INTO public.holders VALUES ('3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add', '77efcfa5b4519ded244ab7f9');
INSERT INTO public.holders VALUES ('2a104624bcba3c638bb1107e', '77efcfa5b4519ded244ab7f9');
INSERT INTO public.holders VALUES ('3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add', '2b0b8c332a94bb15d2ef52ae');
INSERT INTO public.holders VALUES ('2a104624bcba3c638bb1107e', '2b0b8c332a94bb15d2ef52ae');
INSERT INTO public.holders VALUES ('eac2b97ce85c58089fc0c66e5f9df69acb366f4f72c5f12ad73f1eaf185cb518', 'b94ceffaa510bdac5cfef280');
INSERT INTO public.holders VALUES ('ffa6a6e2b5cbfa48d97df3fc', 'b94ceffaa510bdac5cfef280');
INSERT INTO public.holders VALUES ('2a104624bcba3c638bb1107e', 'b94ceffaa510bdac5cfef280');
INSERT INTO public.holders VALUES ('3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add', 'b94ceffaa510bdac5cfef280');
INSERT INTO public.holders VALUES ('78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad', '07931845d16202c1e85d8cfc');
INSERT INTO public.holders VALUES ('fb47b7ff5596e43d5781c81e', '07931845d16202c1e85d8cfc');
INSERT INTO public.holders VALUES ('2a104624bcba3c638bb1107e', '07931845d16202c1e85d8cfc');
INSERT INTO public.holders VALUES ('3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add', '07931845d16202c1e85d8cfc');
INSERT INTO public.holders VALUES ('740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5', '07931845d16202c1e85d8cfc');
INSERT INTO public.holders VALUES ('c60c68de66a713068b74aa92', '07931845d16202c1e85d8cfc');
INSERT INTO public.holders VALUES ('3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add', 'f98746a3929fddd48c416ed9');
INSERT INTO public.holders VALUES ('2a104624bcba3c638bb1107e', 'f98746a3929fddd48c416ed9');
INSERT INTO public.holders VALUES ('740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5', 'f98746a3929fddd48c416ed9');
INSERT INTO public.holders VALUES ('c60c68de66a713068b74aa92', 'f98746a3929fddd48c416ed9');
INSERT INTO public.holders VALUES ('78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad', '33e76b17dbf35ea5b06d9e67');
INSERT INTO public.holders VALUES ('fb47b7ff5596e43d5781c81e', '33e76b17dbf35ea5b06d9e67');
INSERT INTO public.holders VALUES ('740532ad504f18541183044bfc015f1285aa274229c6878b1ad17ee1c76b1ed5', '33e76b17dbf35ea5b06d9e67');
INSERT INTO public.holders VALUES ('c60c68de66a713068b74aa92', '33e76b17dbf35ea5b06d9e67');
INSERT INTO public.holders VALUES ('1614aa1787594ad207156343d937fe10c1a61f71492ca2ad4d1fcd720ae3adc6', '33e76b17dbf35ea5b06d9e67');
INSERT INTO public.holders VALUES ('f5328faeb2aa4d350803c2be', '33e76b17dbf35ea5b06d9e67');
INSERT INTO public.holders VALUES ('78b622f6667b182264a1e97d6a2a255458425a184f5bcb3cc4a8bda8b4acf9ad', '8de560e5152e35d7bb321a3c');
INSERT INTO public.holders VALUES ('fb47b7ff5596e43d5781c81e', '8de560e5152e35d7bb321a3c');
INSERT INTO public.holders VALUES ('2a104624bcba3c638bb1107e', '8de560e5152e35d7bb321a3c');
INSERT INTO public.holders VALUES ('3bf20e7886adf7def03f305ca81c6ef10210074ce76bda5ea591d7a895284add', '8de560e5152e35d7bb321a3c');
INSERT INTO public.holders VALUES ('b3f0f2d224a6977c4b53cfa4c517ecb4cedfa6cee7b614cd66ebec364d46893e', '07bd1212077cdea0699524ac');
INSERT INTO public.holders VALUES ('c45e116cdcec51d650f1c1d33f46ddf43a76834604857b69b7f0ea9177d29e6e', '07bd1212077cdea0699524ac');
INSERT INTO public.players VALUES ('fb47b7ff5596e43d5781c81e', 'Ada', 'apple');
INSERT INTO public.players VALUES ('c60c68de66a713068b74aa92', 'Bo', 'apple');
INSERT INTO public.players VALUES ('20922b6e74240c529984da3e', 'Kit', 'pear');
INSERT INTO public.players VALUES ('2a104624bcba3c638bb1107e', 'Cy', 'pomegranate');
INSERT INTO public.players VALUES ('ffa6a6e2b5cbfa48d97df3fc', 'Di', 'grape');
INSERT INTO public.players VALUES ('f5328faeb2aa4d350803c2be', 'Bo', 'banana');
INSERT INTO public.records VALUES ('a03046e6db6af18af4ceac9f', 1798619295.5112052, '{"format": 1, "game": "fifty-fruity", "players": 4, "names": ["Ada", "Bo", "Kit", "Pip"], "options": {"modules": "off", "direction": "left", "bomb": "gentle"}, "edition": {"game": "fifty-fruity", "name": "standard", "assumed": ["The 25 yellow cards are five each of 1 to 5, and the greens one of each.", "Deck sizes (21, 25, 31, 37) are chosen so that every player gets equal turns.", "Which cards carry the 3+, 5+ and 6+ symbols."], "deck": {"2": {"yellow-1": 3, "yellow-2": 3, "yellow-3": 3, "yellow-4": 3, "yellow-5": 2, "green-2": 1, "green-3": 1, "green-4": 1, "coconut": 4}, "3": {"yellow-1": 1, "yellow-2": 1, "yellow-5": 1, "coconut": 1}, "5": {"yellow-1": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-1": 1, "coconut": 1}, "6": {"yellow-2": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-5": 1, "coconut": 1}}, "modules": {"yellow-6": 2, "yellow-7": 2, "double-coconut": 2, "mango": 4, "chili": 4, "camera": 4, "bomb": 2, "cactus": 4}}, "moves": ["deal yellow-1", "deal coconut", "say 1 banana, 2 bananas", "keep first", "deal coconut", "deal yellow-2", "say 1 banana, 2 bananas", "keep first", "deal yellow-1", "deal yellow-4", "say 1 banana, 4 bananas", "keep first", "deal yellow-3", "deal yellow-4", "say 1 banana, 4 bananas", "keep second", "deal yellow-2", "deal coconut", "say 1 banana, 1 coconut", "keep first", "deal yellow-5", "deal yellow-4", "say 1 banana, 4 bananas", "keep first", "deal green-3", "deal yellow-5", "say 3 bananas, 5 bananas", "keep first", "deal yellow-1", "deal yellow-2", "say 1 banana, 2 bananas", "keep second", "deal yellow-2", "deal coconut", "say 1 banana, 1 coconut", "keep first", "deal yellow-3", "deal yellow-1", "say 2 bananas, 1 banana", "keep first", "deal yellow-3", "deal green-4", "say 3 bananas, 4 bananas", "keep first", "deal coconut", "deal yellow-5", "say 1 banana, 5 bananas", "keep second", "deal green-2"]}', false, NULL, NULL);
INSERT INTO public.records VALUES ('ed2f510952155506547aaf0b', 1798619295.967807, '{"format": 1, "game": "fifty-fruity", "players": 4, "names": ["Bo", "Kit", "Pip", "Ada"], "options": {"modules": "off", "direction": "left", "bomb": "gentle"}, "edition": {"game": "fifty-fruity", "name": "standard", "assumed": ["The 25 yellow cards are five each of 1 to 5, and the greens one of each.", "Deck sizes (21, 25, 31, 37) are chosen so that every player gets equal turns.", "Which cards carry the 3+, 5+ and 6+ symbols."], "deck": {"2": {"yellow-1": 3, "yellow-2": 3, "yellow-3": 3, "yellow-4": 3, "yellow-5": 2, "green-2": 1, "green-3": 1, "green-4": 1, "coconut": 4}, "3": {"yellow-1": 1, "yellow-2": 1, "yellow-5": 1, "coconut": 1}, "5": {"yellow-1": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-1": 1, "coconut": 1}, "6": {"yellow-2": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-5": 1, "coconut": 1}}, "modules": {"yellow-6": 2, "yellow-7": 2, "double-coconut": 2, "mango": 4, "chili": 4, "camera": 4, "bomb": 2, "cactus": 4}}, "moves": ["deal yellow-4", "deal green-4", "say 1 banana, 4 bananas", "keep first", "deal yellow-1", "deal yellow-1", "say 5 yellow bananas, 1 banana", "keep first", "deal yellow-5", "deal coconut", "say 1 banana, 1 coconut", "keep second", "deal yellow-4", "deal coconut", "say 1 banana, 1 coconut", "keep first", "deal yellow-2", "deal yellow-2", "say 1 banana, 2 bananas", "keep first", "deal yellow-3", "deal coconut", "say 3 bananas, 1 coconut", "keep first", "deal yellow-2", "deal green-2", "say 1 banana, 2 bananas", "keep second", "deal yellow-1", "deal green-3", "say 1 banana, 2 bananas", "keep first", "deal yellow-3", "deal coconut", "say 1 banana, 1 coconut", "keep first", "deal yellow-1", "deal yellow-5", "say 1 banana, 5 bananas", "keep first", "deal coconut", "deal yellow-4", "say 1 banana, 4 bananas", "keep second", "deal yellow-5", "deal yellow-3", "say 1 banana, 3 bananas", "keep first", "deal yellow-2"]}', false, NULL, NULL);
INSERT INTO public.records VALUES ('11105b6f7064bdda0519b62f', 1798619296.161796, '{"format": 1, "game": "death-by-cantaloupe", "players": 4, "names": ["Kit", "Pip", "Ada", "Bo"], "options": {"target": 20, "attack_while_penalised": true, "shield": false, "turn_limit": 1000}, "edition": {"game": "death-by-cantaloupe", "name": "The cottage box", "assumed": [], "crazy-coconuts": 0, "penalties": [], "fruits": {"apple": [30, 0, 0], "pear": [10, 10, 10]}}, "moves": ["deal pear-15", "deal apple-5", "deal apple-5", "deal pear-10", "deal pear-15", "deal apple-5", "deal pear-15", "deal apple-5", "deal pear-15", "deal pear-15", "deal pear-10", "deal pear-10", "deal apple-5", "deal apple-5", "deal pear-15", "deal pear-10", "deal apple-5", "deal pear-10", "deal apple-5", "deal pear-15", "deal apple-5", "deal pear-15", "deal pear-5", "deal apple-5", "draw", "deal apple-5", "bank apple-5", "draw", "deal pear-5", "bank pear-10", "draw", "deal pear-5", "bank apple-5", "draw", "deal pear-5", "bank apple-5", "draw", "deal pear-5", "bank apple-5", "draw", "deal apple-5", "bank pear-10"]}', false, NULL, NULL);
INSERT INTO public.records VALUES ('593d26f3c8ebc8c5e06144e5', 1798619296.6237864, '{"format": 1, "game": "fifty-fruity", "players": 2, "names": ["Bo", "Pip"], "options": {"modules": "off", "direction": "left", "bomb": "gentle"}, "edition": {"game": "fifty-fruity", "name": "standard", "assumed": ["The 25 yellow cards are five each of 1 to 5, and the greens one of each.", "Deck sizes (21, 25, 31, 37) are chosen so that every player gets equal turns.", "Which cards carry the 3+, 5+ and 6+ symbols."], "deck": {"2": {"yellow-1": 3, "yellow-2": 3, "yellow-3": 3, "yellow-4": 3, "yellow-5": 2, "green-2": 1, "green-3": 1, "green-4": 1, "coconut": 4}, "3": {"yellow-1": 1, "yellow-2": 1, "yellow-5": 1, "coconut": 1}, "5": {"yellow-1": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-1": 1, "coconut": 1}, "6": {"yellow-2": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-5": 1, "coconut": 1}}, "modules": {"yellow-6": 2, "yellow-7": 2, "double-coconut": 2, "mango": 4, "chili": 4, "camera": 4, "bomb": 2, "cactus": 4}}, "moves": ["deal yellow-5", "deal yellow-1", "say 5 yellow bananas, 1 coconut", "keep first", "deal yellow-5", "deal yellow-1", "say 2 bananas, 1 banana", "keep first", "deal yellow-4", "deal yellow-1", "say 4 yellow bananas, 1 coconut", "keep first", "deal coconut", "deal yellow-2", "say 1 banana, 2 bananas", "keep first", "deal yellow-2", "deal yellow-3", "say 2 yellow bananas, 3 yellow bananas", "keep first", "deal coconut", "deal yellow-3", "say 1 banana, 3 bananas", "keep first", "deal green-4", "deal yellow-2", "say 1 coconut, 2 yellow bananas", "keep first", "deal yellow-4", "deal green-3", "say 1 banana, 3 bananas", "keep first", "deal green-2", "deal coconut", "say 4 bananas, 1 coconut", "keep first", "deal yellow-3", "deal yellow-4", "say 1 banana, 4 bananas", "keep second", "deal coconut"]}', false, NULL, NULL);
INSERT INTO public.records VALUES ('e9860c83d61200ea87793882', 1798619296.7181718, '{"format": 1, "game": "death-by-cantaloupe", "players": 2, "names": ["Bo", "Pip"], "options": {"target": 5, "attack_while_penalised": true, "shield": false, "turn_limit": 1000}, "edition": {"game": "death-by-cantaloupe", "name": "standard", "assumed": ["Which fruits there are, and how many cards of each.", "Which fruits each penalty card asks for.", "The number of Crazy Coconuts."], "crazy-coconuts": 6, "penalties": [["apple", "banana"], ["banana", "cherry"], ["cherry", "grape"], ["grape", "pear"], ["pear", "strawberry"], ["apple", "strawberry"], ["apple", "cherry", "grape"], ["banana", "grape", "pear"], ["cherry", "pear", "strawberry"], ["apple", "grape", "strawberry"], ["apple", "banana", "pear"], ["banana", "cherry", "strawberry"]], "fruits": {"apple": [4, 4, 4], "banana": [4, 4, 4], "cherry": [4, 4, 4], "grape": [4, 4, 4], "pear": [4, 4, 4], "strawberry": [4, 4, 4]}}, "moves": ["deal grape-5", "deal cantaloupe-cherry-grape", "deal grape-5", "deal pear-5", "deal pear-15", "deal cherry-15", "deal strawberry-15", "deal cantaloupe-apple-grape-strawberry", "deal apple-10", "deal banana-10", "deal banana-10", "deal strawberry-5", "draw", "deal cherry-5", "bank cherry-5"]}', false, NULL, NULL);
INSERT INTO public.records VALUES ('fcac5cb9a8d1fd52c3081fbf', 1798619296.8334398, '{"format": 1, "game": "death-by-cantaloupe", "players": 2, "names": ["Pip", "Bo"], "options": {"target": 5, "attack_while_penalised": true, "shield": false, "turn_limit": 1000}, "edition": {"game": "death-by-cantaloupe", "name": "standard", "assumed": ["Which fruits there are, and how many cards of each.", "Which fruits each penalty card asks for.", "The number of Crazy Coconuts."], "crazy-coconuts": 6, "penalties": [["apple", "banana"], ["banana", "cherry"], ["cherry", "grape"], ["grape", "pear"], ["pear", "strawberry"], ["apple", "strawberry"], ["apple", "cherry", "grape"], ["banana", "grape", "pear"], ["cherry", "pear", "strawberry"], ["apple", "grape", "strawberry"], ["apple", "banana", "pear"], ["banana", "cherry", "strawberry"]], "fruits": {"apple": [4, 4, 4], "banana": [4, 4, 4], "cherry": [4, 4, 4], "grape": [4, 4, 4], "pear": [4, 4, 4], "strawberry": [4, 4, 4]}}, "moves": ["deal banana-15", "deal pear-15", "deal cantaloupe-apple-strawberry", "deal cherry-15", "deal cantaloupe-apple-banana", "deal cantaloupe-apple-banana-pear", "deal banana-10", "deal apple-5", "deal apple-5", "deal apple-15", "deal cantaloupe-grape-pear", "deal cherry-15", "draw", "deal crazy-coconut", "discard cantaloupe-apple-banana-pear", "draw", "deal strawberry-15", "bank apple-5"]}', false, NULL, NULL);
INSERT INTO public.records VALUES ('fda76ab9532ccb32c063f8c1', 1798619296.8730795, '{"format": 1, "game": "death-by-cantaloupe", "players": 2, "names": ["Bo", "Pip"], "options": {"target": 5, "attack_while_penalised": true, "shield": false, "turn_limit": 1000}, "edition": {"game": "death-by-cantaloupe", "name": "standard", "assumed": ["Which fruits there are, and how many cards of each.", "Which fruits each penalty card asks for.", "The number of Crazy Coconuts."], "crazy-coconuts": 6, "penalties": [["apple", "banana"], ["banana", "cherry"], ["cherry", "grape"], ["grape", "pear"], ["pear", "strawberry"], ["apple", "strawberry"], ["apple", "cherry", "grape"], ["banana", "grape", "pear"], ["cherry", "pear", "strawberry"], ["apple", "grape", "strawberry"], ["apple", "banana", "pear"], ["banana", "cherry", "strawberry"]], "fruits": {"apple": [4, 4, 4], "banana": [4, 4, 4], "cherry": [4, 4, 4], "grape": [4, 4, 4], "pear": [4, 4, 4], "strawberry": [4, 4, 4]}}, "moves": ["deal pear-10", "deal crazy-coconut", "deal banana-10", "deal cherry-5", "deal cherry-5", "deal grape-5", "deal cantaloupe-grape-pear", "deal banana-15", "deal cantaloupe-pear-strawberry", "deal crazy-coconut", "deal pear-5", "deal cherry-10", "draw", "deal pear-15", "bank cherry-5"]}', false, NULL, NULL);
INSERT INTO public.records VALUES ('26d64cf6b31858934f9429e8', 1798619297.1726089, '{"format": 1, "game": "fruit-passion", "players": 1, "names": ["Cy"], "options": {"set_aside": 80, "genius": true, "duplicates": "zero", "open_piles": []}, "edition": {"game": "fruit-passion", "name": "standard", "assumed": ["How many copies of each card there are: three for the five common fruits, two for the others.", "A run of four scores 7.", "Pomegranate and the genius run score like the common fruits; passion fruit goes on to 15 and 21.", "The genius run ends with pineapple 5, and every copy of a genius card is marked."], "fruits": {"coconut": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "papaya": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "fig": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "avocado": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pineapple": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pomegranate": {"copies": [2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11]}, "passion": {"copies": [2, 2, 2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11, 15, 21]}}, "genius": {"cards": ["coconut-1", "papaya-2", "fig-3", "avocado-4", "pineapple-5"], "points": [1, 3, 5, 7, 11]}}, "moves": ["deal pineapple-5", "draw left", "deal coconut-5", "keep", "draw left", "deal pomegranate-5", "keep", "draw left", "deal papaya-5", "keep", "draw left", "deal passion-4", "keep", "draw left", "deal pineapple-1", "keep", "draw left", "deal fig-5", "keep", "draw middle", "deal avocado-5", "keep", "draw middle", "deal papaya-3", "keep", "draw middle", "deal pineapple-4", "keep", "draw middle", "deal fig-5", "keep", "draw middle", "deal fig-3", "keep", "draw middle", "deal pomegranate-3", "keep", "draw right", "deal papaya-4", "keep", "draw right", "deal fig-4", "keep", "draw right", "deal pineapple-4", "keep", "draw right", "deal papaya-1", "keep", "draw right", "deal pineapple-3", "keep", "draw right", "deal papaya-1", "keep"]}', false, 'd85a47f57825b7a149a563a2093fbf773ab2a413390cea2b409bca4b49198b35', 0);
INSERT INTO public.records VALUES ('96006989ff38c25dc6efeec4', 1798619297.528661, '{"format": 1, "game": "fifty-fruity", "players": 2, "names": ["Cy", "Pip"], "options": {"modules": "off", "direction": "left", "bomb": "gentle"}, "edition": {"game": "fifty-fruity", "name": "standard", "assumed": ["The 25 yellow cards are five each of 1 to 5, and the greens one of each.", "Deck sizes (21, 25, 31, 37) are chosen so that every player gets equal turns.", "Which cards carry the 3+, 5+ and 6+ symbols."], "deck": {"2": {"yellow-1": 3, "yellow-2": 3, "yellow-3": 3, "yellow-4": 3, "yellow-5": 2, "green-2": 1, "green-3": 1, "green-4": 1, "coconut": 4}, "3": {"yellow-1": 1, "yellow-2": 1, "yellow-5": 1, "coconut": 1}, "5": {"yellow-1": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-1": 1, "coconut": 1}, "6": {"yellow-2": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-5": 1, "coconut": 1}}, "modules": {"yellow-6": 2, "yellow-7": 2, "double-coconut": 2, "mango": 4, "chili": 4, "camera": 4, "bomb": 2, "cactus": 4}}, "moves": ["deal coconut", "deal yellow-2", "say 1 coconut, 5 yellow bananas", "keep first", "deal yellow-3", "deal yellow-1", "say 2 bananas, 1 banana", "keep first", "deal yellow-4", "deal green-2", "say 4 bananas, 2 bananas", "keep first", "deal coconut", "deal yellow-2", "say 1 banana, 2 bananas", "keep second", "deal yellow-5", "deal yellow-4", "say 5 bananas, 1 coconut", "keep first", "deal yellow-4", "deal yellow-3", "say 1 banana, 3 bananas", "keep second", "deal yellow-5", "deal coconut", "say 5 bananas, 1 coconut", "keep first", "deal green-4", "deal yellow-2", "say 1 banana, 2 bananas", "keep second", "deal yellow-3", "deal yellow-1", "say 3 bananas, 1 banana", "keep first", "deal coconut", "deal yellow-1", "say 2 bananas, 1 banana", "keep second", "deal green-3"]}', false, NULL, NULL);
INSERT INTO public.records VALUES ('05fe3f00521007309d24306e', 1798619297.729371, '{"format": 1, "game": "fifty-fruity", "players": 2, "names": ["Di", "Cy"], "options": {"modules": "off", "direction": "left", "bomb": "gentle"}, "edition": {"game": "fifty-fruity", "name": "standard", "assumed": ["The 25 yellow cards are five each of 1 to 5, and the greens one of each.", "Deck sizes (21, 25, 31, 37) are chosen so that every player gets equal turns.", "Which cards carry the 3+, 5+ and 6+ symbols."], "deck": {"2": {"yellow-1": 3, "yellow-2": 3, "yellow-3": 3, "yellow-4": 3, "yellow-5": 2, "green-2": 1, "green-3": 1, "green-4": 1, "coconut": 4}, "3": {"yellow-1": 1, "yellow-2": 1, "yellow-5": 1, "coconut": 1}, "5": {"yellow-1": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-1": 1, "coconut": 1}, "6": {"yellow-2": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-5": 1, "coconut": 1}}, "modules": {"yellow-6": 2, "yellow-7": 2, "double-coconut": 2, "mango": 4, "chili": 4, "camera": 4, "bomb": 2, "cactus": 4}}, "moves": ["deal yellow-2", "deal yellow-2", "say 1 banana, 2 bananas", "keep first", "deal yellow-1", "deal yellow-3", "say 1 banana, 2 bananas", "keep first", "deal coconut", "deal green-4", "say 1 banana, 4 bananas", "keep first", "deal coconut", "deal yellow-1", "say 2 bananas, 1 banana", "keep first", "deal yellow-2", "deal green-3", "say 1 banana, 3 bananas", "keep first", "deal yellow-1", "deal yellow-3", "say 1 banana, 2 bananas", "keep first", "deal coconut", "deal yellow-4", "say 1 banana, 4 bananas", "keep first", "deal yellow-4", "deal coconut", "say 1 banana, 1 coconut", "keep first", "deal yellow-5", "deal yellow-4", "say 1 banana, 4 bananas", "keep first", "deal yellow-5", "deal yellow-3", "say 1 banana, 3 bananas", "keep first", "deal green-2"]}', false, NULL, NULL);
INSERT INTO public.records VALUES ('e7c21c244f914a66361225e6', 1798619298.239086, '{"format": 1, "game": "fifty-fruity", "players": 2, "names": ["Gran", "Grandad"], "options": {"modules": "off", "direction": "left", "bomb": "gentle"}, "edition": {"game": "fifty-fruity", "name": "standard", "assumed": ["The 25 yellow cards are five each of 1 to 5, and the greens one of each.", "Deck sizes (21, 25, 31, 37) are chosen so that every player gets equal turns.", "Which cards carry the 3+, 5+ and 6+ symbols."], "deck": {"2": {"yellow-1": 3, "yellow-2": 3, "yellow-3": 3, "yellow-4": 3, "yellow-5": 2, "green-2": 1, "green-3": 1, "green-4": 1, "coconut": 4}, "3": {"yellow-1": 1, "yellow-2": 1, "yellow-5": 1, "coconut": 1}, "5": {"yellow-1": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-1": 1, "coconut": 1}, "6": {"yellow-2": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-5": 1, "coconut": 1}}, "modules": {"yellow-6": 2, "yellow-7": 2, "double-coconut": 2, "mango": 4, "chili": 4, "camera": 4, "bomb": 2, "cactus": 4}}, "moves": ["deal yellow-5", "deal yellow-1", "say 5 yellow bananas, 1 coconut", "keep first", "deal yellow-5", "deal yellow-1", "say 2 bananas, 1 banana", "keep first", "deal yellow-4", "deal yellow-1", "say 4 yellow bananas, 1 coconut", "keep first", "deal coconut", "deal yellow-2", "say 1 banana, 2 bananas", "keep first", "deal yellow-2", "deal yellow-3", "say 2 yellow bananas, 3 yellow bananas", "keep first", "deal coconut", "deal yellow-3", "say 1 banana, 3 bananas", "keep first", "deal green-4", "deal yellow-2", "say 1 coconut, 2 yellow bananas", "keep first", "deal yellow-4", "deal green-3", "say 1 banana, 3 bananas", "keep first", "deal green-2", "deal coconut", "say 4 bananas, 1 coconut", "keep first", "deal yellow-3", "deal yellow-4", "say 1 banana, 4 bananas", "keep second", "deal coconut"]}', true, NULL, NULL);
INSERT INTO public.results VALUES ('a03046e6db6af18af4ceac9f', 0, 'a2088791f2068b084d56dd89', 'fifty-fruity', 'Ada', '', 1798619295.5112052, false, 'fb47b7ff5596e43d5781c81e', NULL, 9, 20.396813230792777);
INSERT INTO public.results VALUES ('a03046e6db6af18af4ceac9f', 1, 'a2088791f2068b084d56dd89', 'fifty-fruity', 'Bo', '', 1798619295.5112052, false, 'c60c68de66a713068b74aa92', NULL, 17, 26.6359065650666);
INSERT INTO public.results VALUES ('a03046e6db6af18af4ceac9f', 2, 'a2088791f2068b084d56dd89', 'fifty-fruity', 'Kit', '', 1798619295.5112052, false, '20922b6e74240c529984da3e', NULL, 11, 24.556208786975326);
INSERT INTO public.results VALUES ('a03046e6db6af18af4ceac9f', 3, 'a2088791f2068b084d56dd89', 'fifty-fruity', 'Pip', '', 1798619295.5112052, true, NULL, 'easy', 20, NULL);
INSERT INTO public.results VALUES ('ed2f510952155506547aaf0b', 0, 'a2088791f2068b084d56dd89', 'fifty-fruity', 'Bo', '', 1798619295.967807, false, 'c60c68de66a713068b74aa92', NULL, 12, 25.662559645633003);
INSERT INTO public.results VALUES ('ed2f510952155506547aaf0b', 1, 'a2088791f2068b084d56dd89', 'fifty-fruity', 'Kit', '', 1798619295.967807, false, '20922b6e74240c529984da3e', NULL, 7, 20.27814321512588);
INSERT INTO public.results VALUES ('ed2f510952155506547aaf0b', 2, 'a2088791f2068b084d56dd89', 'fifty-fruity', 'Pip', '', 1798619295.967807, true, NULL, 'easy', 19, NULL);
INSERT INTO public.results VALUES ('ed2f510952155506547aaf0b', 3, 'a2088791f2068b084d56dd89', 'fifty-fruity', 'Ada', '', 1798619295.967807, false, 'fb47b7ff5596e43d5781c81e', NULL, 17, 22.42733233651999);
INSERT INTO public.results VALUES ('11105b6f7064bdda0519b62f', 0, 'a2088791f2068b084d56dd89', 'death-by-cantaloupe', 'Kit', '', 1798619296.161796, false, '20922b6e74240c529984da3e', NULL, 10, 26.64980411692494);
INSERT INTO public.results VALUES ('11105b6f7064bdda0519b62f', 1, 'a2088791f2068b084d56dd89', 'death-by-cantaloupe', 'Pip', '', 1798619296.161796, true, NULL, 'easy', 20, NULL);
INSERT INTO public.results VALUES ('11105b6f7064bdda0519b62f', 2, 'a2088791f2068b084d56dd89', 'death-by-cantaloupe', 'Ada', '', 1798619296.161796, false, 'fb47b7ff5596e43d5781c81e', NULL, 5, 22.49040856074239);
INSERT INTO public.results VALUES ('11105b6f7064bdda0519b62f', 3, 'a2088791f2068b084d56dd89', 'death-by-cantaloupe', 'Bo', '', 1798619296.161796, false, 'c60c68de66a713068b74aa92', NULL, 5, 22.49040856074239);
INSERT INTO public.results VALUES ('593d26f3c8ebc8c5e06144e5', 0, 'd985be9350c6bdc0c96a0aec', 'fifty-fruity', 'Bo', '', 1798619296.6237864, false, 'c60c68de66a713068b74aa92', NULL, 20, 22.490759447090888);
INSERT INTO public.results VALUES ('593d26f3c8ebc8c5e06144e5', 1, 'd985be9350c6bdc0c96a0aec', 'fifty-fruity', 'Pip', '', 1798619296.6237864, true, NULL, 'medium', 29, NULL);
INSERT INTO public.results VALUES ('e9860c83d61200ea87793882', 0, '00054c48dfe6d4bae82815a5', 'death-by-cantaloupe', 'Bo', '', 1798619296.7181718, true, 'c60c68de66a713068b74aa92', NULL, 5, 22.757839100714186);
INSERT INTO public.results VALUES ('e9860c83d61200ea87793882', 1, '00054c48dfe6d4bae82815a5', 'death-by-cantaloupe', 'Pip', '', 1798619296.7181718, false, NULL, 'random', 0, NULL);
INSERT INTO public.results VALUES ('fcac5cb9a8d1fd52c3081fbf', 0, '00054c48dfe6d4bae82815a5', 'death-by-cantaloupe', 'Pip', '', 1798619296.8334398, false, NULL, 'random', 0, NULL);
INSERT INTO public.results VALUES ('fcac5cb9a8d1fd52c3081fbf', 1, '00054c48dfe6d4bae82815a5', 'death-by-cantaloupe', 'Bo', '', 1798619296.8334398, true, 'c60c68de66a713068b74aa92', NULL, 5, 23.009735988285957);
INSERT INTO public.results VALUES ('fda76ab9532ccb32c063f8c1', 0, '00054c48dfe6d4bae82815a5', 'death-by-cantaloupe', 'Bo', '', 1798619296.8730795, true, 'c60c68de66a713068b74aa92', NULL, 5, 23.247698102381197);
INSERT INTO public.results VALUES ('fda76ab9532ccb32c063f8c1', 1, '00054c48dfe6d4bae82815a5', 'death-by-cantaloupe', 'Pip', '', 1798619296.8730795, false, NULL, 'random', 0, NULL);
INSERT INTO public.results VALUES ('26d64cf6b31858934f9429e8', 0, '77efcfa5b4519ded244ab7f9', 'fruit-passion', 'Cy', '', 1798619297.1726089, true, '2a104624bcba3c638bb1107e', NULL, 0, NULL);
INSERT INTO public.results VALUES ('96006989ff38c25dc6efeec4', 0, '2b0b8c332a94bb15d2ef52ae', 'fifty-fruity', 'Cy', 'hints', 1798619297.528661, true, '2a104624bcba3c638bb1107e', NULL, 31, NULL);
INSERT INTO public.results VALUES ('96006989ff38c25dc6efeec4', 1, '2b0b8c332a94bb15d2ef52ae', 'fifty-fruity', 'Pip', 'hints', 1798619297.528661, false, NULL, 'easy', 18, NULL);
INSERT INTO public.results VALUES ('05fe3f00521007309d24306e', 1, 'b94ceffaa510bdac5cfef280', 'fifty-fruity', 'Cy', '', 1798619297.729371, false, '2a104624bcba3c638bb1107e', NULL, 21, 22.364610506859503);
INSERT INTO public.results VALUES ('05fe3f00521007309d24306e', 0, 'b94ceffaa510bdac5cfef280', 'fifty-fruity', '', '', 1798619297.729371, true, NULL, NULL, 28, NULL);
INSERT INTO public.tables VALUES ('a2088791f2068b084d56dd89', 'MNGK9B', 'cf06859a2f80b2ab77e370a4', 'fifty-fruity', '{"game": "fifty-fruity", "name": "standard", "assumed": ["The 25 yellow cards are five each of 1 to 5, and the greens one of each.", "Deck sizes (21, 25, 31, 37) are chosen so that every player gets equal turns.", "Which cards carry the 3+, 5+ and 6+ symbols."], "deck": {"2": {"yellow-1": 3, "yellow-2": 3, "yellow-3": 3, "yellow-4": 3, "yellow-5": 2, "green-2": 1, "green-3": 1, "green-4": 1, "coconut": 4}, "3": {"yellow-1": 1, "yellow-2": 1, "yellow-5": 1, "coconut": 1}, "5": {"yellow-1": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-1": 1, "coconut": 1}, "6": {"yellow-2": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-5": 1, "coconut": 1}}, "modules": {"yellow-6": 2, "yellow-7": 2, "double-coconut": 2, "mango": 4, "chili": 4, "camera": 4, "bomb": 2, "cactus": 4}}', false);
INSERT INTO public.tables VALUES ('d985be9350c6bdc0c96a0aec', '8467KT', '039269f0c5a39af54244dc42', 'fifty-fruity', '{"game": "fifty-fruity", "name": "standard", "assumed": ["The 25 yellow cards are five each of 1 to 5, and the greens one of each.", "Deck sizes (21, 25, 31, 37) are chosen so that every player gets equal turns.", "Which cards carry the 3+, 5+ and 6+ symbols."], "deck": {"2": {"yellow-1": 3, "yellow-2": 3, "yellow-3": 3, "yellow-4": 3, "yellow-5": 2, "green-2": 1, "green-3": 1, "green-4": 1, "coconut": 4}, "3": {"yellow-1": 1, "yellow-2": 1, "yellow-5": 1, "coconut": 1}, "5": {"yellow-1": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-1": 1, "coconut": 1}, "6": {"yellow-2": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-5": 1, "coconut": 1}}, "modules": {"yellow-6": 2, "yellow-7": 2, "double-coconut": 2, "mango": 4, "chili": 4, "camera": 4, "bomb": 2, "cactus": 4}}', false);
INSERT INTO public.tables VALUES ('00054c48dfe6d4bae82815a5', 'M44NBW', 'b56b471d31eb88de2d03649d', 'death-by-cantaloupe', '{"game": "death-by-cantaloupe", "name": "standard", "assumed": ["Which fruits there are, and how many cards of each.", "Which fruits each penalty card asks for.", "The number of Crazy Coconuts."], "crazy-coconuts": 6, "penalties": [["apple", "banana"], ["banana", "cherry"], ["cherry", "grape"], ["grape", "pear"], ["pear", "strawberry"], ["apple", "strawberry"], ["apple", "cherry", "grape"], ["banana", "grape", "pear"], ["cherry", "pear", "strawberry"], ["apple", "grape", "strawberry"], ["apple", "banana", "pear"], ["banana", "cherry", "strawberry"]], "fruits": {"apple": [4, 4, 4], "banana": [4, 4, 4], "cherry": [4, 4, 4], "grape": [4, 4, 4], "pear": [4, 4, 4], "strawberry": [4, 4, 4]}}', false);
INSERT INTO public.tables VALUES ('77efcfa5b4519ded244ab7f9', 'JNXBQN', 'afbc08007c762e990191137b', 'fruit-passion', '{"game": "fruit-passion", "name": "standard", "assumed": ["How many copies of each card there are: three for the five common fruits, two for the others.", "A run of four scores 7.", "Pomegranate and the genius run score like the common fruits; passion fruit goes on to 15 and 21.", "The genius run ends with pineapple 5, and every copy of a genius card is marked."], "fruits": {"coconut": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "papaya": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "fig": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "avocado": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pineapple": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pomegranate": {"copies": [2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11]}, "passion": {"copies": [2, 2, 2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11, 15, 21]}}, "genius": {"cards": ["coconut-1", "papaya-2", "fig-3", "avocado-4", "pineapple-5"], "points": [1, 3, 5, 7, 11]}}', false);
INSERT INTO public.tables VALUES ('2b0b8c332a94bb15d2ef52ae', 'XLTDXK', 'dc9ceb2e77fcc4c208d4840d', 'fifty-fruity', '{"game": "fifty-fruity", "name": "standard", "assumed": ["The 25 yellow cards are five each of 1 to 5, and the greens one of each.", "Deck sizes (21, 25, 31, 37) are chosen so that every player gets equal turns.", "Which cards carry the 3+, 5+ and 6+ symbols."], "deck": {"2": {"yellow-1": 3, "yellow-2": 3, "yellow-3": 3, "yellow-4": 3, "yellow-5": 2, "green-2": 1, "green-3": 1, "green-4": 1, "coconut": 4}, "3": {"yellow-1": 1, "yellow-2": 1, "yellow-5": 1, "coconut": 1}, "5": {"yellow-1": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-1": 1, "coconut": 1}, "6": {"yellow-2": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-5": 1, "coconut": 1}}, "modules": {"yellow-6": 2, "yellow-7": 2, "double-coconut": 2, "mango": 4, "chili": 4, "camera": 4, "bomb": 2, "cactus": 4}}', false);
INSERT INTO public.tables VALUES ('b94ceffaa510bdac5cfef280', 'CHQ63X', '5c48cf50ada4b4cce792aa91', 'fifty-fruity', '{"game": "fifty-fruity", "name": "standard", "assumed": ["The 25 yellow cards are five each of 1 to 5, and the greens one of each.", "Deck sizes (21, 25, 31, 37) are chosen so that every player gets equal turns.", "Which cards carry the 3+, 5+ and 6+ symbols."], "deck": {"2": {"yellow-1": 3, "yellow-2": 3, "yellow-3": 3, "yellow-4": 3, "yellow-5": 2, "green-2": 1, "green-3": 1, "green-4": 1, "coconut": 4}, "3": {"yellow-1": 1, "yellow-2": 1, "yellow-5": 1, "coconut": 1}, "5": {"yellow-1": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-1": 1, "coconut": 1}, "6": {"yellow-2": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-5": 1, "coconut": 1}}, "modules": {"yellow-6": 2, "yellow-7": 2, "double-coconut": 2, "mango": 4, "chili": 4, "camera": 4, "bomb": 2, "cactus": 4}}', false);
INSERT INTO public.tables VALUES ('07931845d16202c1e85d8cfc', '3DDNXH', '2b446962ba39097b097bd073', 'fruit-passion', '{"game": "fruit-passion", "name": "standard", "assumed": ["How many copies of each card there are: three for the five common fruits, two for the others.", "A run of four scores 7.", "Pomegranate and the genius run score like the common fruits; passion fruit goes on to 15 and 21.", "The genius run ends with pineapple 5, and every copy of a genius card is marked."], "fruits": {"coconut": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "papaya": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "fig": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "avocado": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pineapple": {"copies": [3, 3, 3, 3, 3], "points": [1, 3, 5, 7, 11]}, "pomegranate": {"copies": [2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11]}, "passion": {"copies": [2, 2, 2, 2, 2, 2, 2], "points": [1, 3, 5, 7, 11, 15, 21]}}, "genius": {"cards": ["coconut-1", "papaya-2", "fig-3", "avocado-4", "pineapple-5"], "points": [1, 3, 5, 7, 11]}}', false);
INSERT INTO public.tables VALUES ('f98746a3929fddd48c416ed9', 'LSVR27', 'd1406b94ffae5c3df474f3d8', 'death-by-cantaloupe', '{"game": "death-by-cantaloupe", "name": "standard", "assumed": ["Which fruits there are, and how many cards of each.", "Which fruits each penalty card asks for.", "The number of Crazy Coconuts."], "crazy-coconuts": 6, "penalties": [["apple", "banana"], ["banana", "cherry"], ["cherry", "grape"], ["grape", "pear"], ["pear", "strawberry"], ["apple", "strawberry"], ["apple", "cherry", "grape"], ["banana", "grape", "pear"], ["cherry", "pear", "strawberry"], ["apple", "grape", "strawberry"], ["apple", "banana", "pear"], ["banana", "cherry", "strawberry"]], "fruits": {"apple": [4, 4, 4], "banana": [4, 4, 4], "cherry": [4, 4, 4], "grape": [4, 4, 4], "pear": [4, 4, 4], "strawberry": [4, 4, 4]}}', false);
INSERT INTO public.tables VALUES ('33e76b17dbf35ea5b06d9e67', '7LR6V7', '375c0f4a31d797d2bbe87648', 'death-by-cantaloupe', '{"game": "death-by-cantaloupe", "name": "standard", "assumed": ["Which fruits there are, and how many cards of each.", "Which fruits each penalty card asks for.", "The number of Crazy Coconuts."], "crazy-coconuts": 6, "penalties": [["apple", "banana"], ["banana", "cherry"], ["cherry", "grape"], ["grape", "pear"], ["pear", "strawberry"], ["apple", "strawberry"], ["apple", "cherry", "grape"], ["banana", "grape", "pear"], ["cherry", "pear", "strawberry"], ["apple", "grape", "strawberry"], ["apple", "banana", "pear"], ["banana", "cherry", "strawberry"]], "fruits": {"apple": [4, 4, 4], "banana": [4, 4, 4], "cherry": [4, 4, 4], "grape": [4, 4, 4], "pear": [4, 4, 4], "strawberry": [4, 4, 4]}}', false);
INSERT INTO public.tables VALUES ('8de560e5152e35d7bb321a3c', 'TH78N7', '32679bc954d227a0df5d789d', 'fifty-fruity', '{"game": "fifty-fruity", "name": "standard", "assumed": ["The 25 yellow cards are five each of 1 to 5, and the greens one of each.", "Deck sizes (21, 25, 31, 37) are chosen so that every player gets equal turns.", "Which cards carry the 3+, 5+ and 6+ symbols."], "deck": {"2": {"yellow-1": 3, "yellow-2": 3, "yellow-3": 3, "yellow-4": 3, "yellow-5": 2, "green-2": 1, "green-3": 1, "green-4": 1, "coconut": 4}, "3": {"yellow-1": 1, "yellow-2": 1, "yellow-5": 1, "coconut": 1}, "5": {"yellow-1": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-1": 1, "coconut": 1}, "6": {"yellow-2": 1, "yellow-3": 1, "yellow-4": 1, "yellow-5": 1, "green-5": 1, "coconut": 1}}, "modules": {"yellow-6": 2, "yellow-7": 2, "double-coconut": 2, "mango": 4, "chili": 4, "camera": 4, "bomb": 2, "cactus": 4}}', false);
INSERT INTO public.tables VALUES ('07bd1212077cdea0699524ac', 'J2FQQK', '0e3df10a1d7a5be29e9039ec', 'death-by-cantaloupe', '{"game": "death-by-cantaloupe", "name": "standard", "assumed": ["Which fruits there are, and how many cards of each.", "Which fruits each penalty card asks for.", "The number of Crazy Coconuts."], "crazy-coconuts": 6, "penalties": [["apple", "banana"], ["banana", "cherry"], ["cherry", "grape"], ["grape", "pear"], ["pear", "strawberry"], ["apple", "strawberry"], ["apple", "cherry", "grape"], ["banana", "grape", "pear"], ["cherry", "pear", "strawberry"], ["apple", "grape", "strawberry"], ["apple", "banana", "pear"], ["banana", "cherry", "strawberry"]], "fruits": {"apple": [4, 4, 4], "banana": [4, 4, 4], "cherry": [4, 4, 4], "grape": [4, 4, 4], "pear": [4, 4, 4], "strawberry": [4, 4, 4]}}', false);
INSERT INTO public.totals VALUES ('20922b6e74240c529984da3e', 'fifty-fruity', '', 2, 0, 2, 2, 11, 20.27814321512588, 7.652356010318731);
INSERT INTO public.totals VALUES ('20922b6e74240c529984da3e', 'fifty-fruity', 'bot easy', 2, 0, 2, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('20922b6e74240c529984da3e', 'fifty-fruity', 'c60c68de66a713068b74aa92', 2, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('20922b6e74240c529984da3e', 'fifty-fruity', 'fb47b7ff5596e43d5781c81e', 2, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('c60c68de66a713068b74aa92', 'fifty-fruity', '20922b6e74240c529984da3e', 2, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('c60c68de66a713068b74aa92', 'fifty-fruity', 'bot easy', 2, 0, 2, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('c60c68de66a713068b74aa92', 'fifty-fruity', 'fb47b7ff5596e43d5781c81e', 2, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('fb47b7ff5596e43d5781c81e', 'fifty-fruity', '', 2, 0, 2, 2, 17, 22.42733233651999, 7.804470645664269);
INSERT INTO public.totals VALUES ('fb47b7ff5596e43d5781c81e', 'fifty-fruity', '20922b6e74240c529984da3e', 2, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('fb47b7ff5596e43d5781c81e', 'fifty-fruity', 'bot easy', 2, 0, 2, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('fb47b7ff5596e43d5781c81e', 'fifty-fruity', 'c60c68de66a713068b74aa92', 2, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('20922b6e74240c529984da3e', 'death-by-cantaloupe', '', 1, 0, 1, 1, 10, 26.64980411692494, 8.113603224592598);
INSERT INTO public.totals VALUES ('20922b6e74240c529984da3e', 'death-by-cantaloupe', 'bot easy', 1, 0, 1, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('20922b6e74240c529984da3e', 'death-by-cantaloupe', 'fb47b7ff5596e43d5781c81e', 1, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('20922b6e74240c529984da3e', 'death-by-cantaloupe', 'c60c68de66a713068b74aa92', 1, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('fb47b7ff5596e43d5781c81e', 'death-by-cantaloupe', '', 1, 0, 1, 1, 5, 22.49040856074239, 7.979465372115253);
INSERT INTO public.totals VALUES ('fb47b7ff5596e43d5781c81e', 'death-by-cantaloupe', 'bot easy', 1, 0, 1, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('fb47b7ff5596e43d5781c81e', 'death-by-cantaloupe', 'c60c68de66a713068b74aa92', 1, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('fb47b7ff5596e43d5781c81e', 'death-by-cantaloupe', '20922b6e74240c529984da3e', 1, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('c60c68de66a713068b74aa92', 'death-by-cantaloupe', 'bot easy', 1, 0, 1, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('c60c68de66a713068b74aa92', 'death-by-cantaloupe', 'fb47b7ff5596e43d5781c81e', 1, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('c60c68de66a713068b74aa92', 'death-by-cantaloupe', '20922b6e74240c529984da3e', 1, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('c60c68de66a713068b74aa92', 'fifty-fruity', '', 3, 0, 3, 3, 20, 22.490759447090888, 7.253055656666013);
INSERT INTO public.totals VALUES ('c60c68de66a713068b74aa92', 'fifty-fruity', 'bot medium', 1, 0, 1, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('c60c68de66a713068b74aa92', 'death-by-cantaloupe', '', 4, 3, 1, 4, 5, 23.247698102381197, 7.748465714079824);
INSERT INTO public.totals VALUES ('c60c68de66a713068b74aa92', 'death-by-cantaloupe', 'bot random', 3, 3, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('2a104624bcba3c638bb1107e', 'fruit-passion', '', 1, 1, 0, 0, 0, NULL, NULL);
INSERT INTO public.totals VALUES ('2a104624bcba3c638bb1107e', 'fifty-fruity', 'bot easy', 1, 1, 0, 0, NULL, NULL, NULL);
INSERT INTO public.totals VALUES ('2a104624bcba3c638bb1107e', 'fifty-fruity', '', 2, 1, 1, 1, 21, 22.364610506859503, 8.06590141354368);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.boxes
    ADD CONSTRAINT boxes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (table_id, revision);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (device, player);
ALTER TABLE ONLY public.holders
    ADD CONSTRAINT holders_pkey PRIMARY KEY (holder, table_id);
ALTER TABLE ONLY public.listings
    ADD CONSTRAINT listings_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (record_id, seat);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_code_key UNIQUE (code);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.totals
    ADD CONSTRAINT totals_pkey PRIMARY KEY (player, game, rival);
CREATE INDEX ix_boxes_owner ON public.boxes USING btree (owner);
CREATE INDEX ix_devices_player ON public.devices USING btree (player);
CREATE INDEX ix_holders_table_id ON public.holders USING btree (table_id);
CREATE INDEX ix_records_solo ON public.records USING btree (solo);
CREATE INDEX ix_records_uploaded_at ON public.records USING btree (uploaded, at);
CREATE INDEX ix_results_player_at ON public.results USING btree (player, at);
CREATE INDEX ix_results_player_game_at ON public.results USING btree (player, game, at);
CREATE INDEX ix_results_table_id ON public.results USING btree (table_id);
ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_player_fkey FOREIGN KEY (player) REFERENCES public.players(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.holders
    ADD CONSTRAINT holders_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.listings
    ADD CONSTRAINT listings_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;
